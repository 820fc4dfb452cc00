/** Every word on the site. Sentences are whole, never joined from parts, so they can be translated. */

import { accounts } from "./accounts";
import { colour, level, LOCALE } from "./grammar";
import { learning } from "./learning";
import { pairing } from "./pairing";
import { play } from "./play";
import { progress } from "./progress";
import { refusal } from "./refusals";
import { site } from "./site";
import { terms } from "./terms";

export const en = {
  language: "en",
  ...site,
  ...play,
  ...accounts,
  ...progress,
  ...learning,
  terms,
  pairing,
  colour,
  level,
  locale: LOCALE,
  refusal,
};
