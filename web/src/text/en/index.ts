/** Every word on the site. Sentences are whole, never joined from parts, so they can be translated. */

import { accounts } from "./accounts";
import { analysis } from "./analysis";
import { colour, level } from "./grammar";
import { guide } from "./guide";
import { learning } from "./learning";
import { play } from "./play";
import { progress } from "./progress";
import { refusal } from "./refusals";
import { site } from "./site";

export const en = {
  language: "en",
  ...site,
  ...play,
  ...accounts,
  ...progress,
  ...learning,
  ...analysis,
  guide,
  colour,
  level,
  refusal,
};
