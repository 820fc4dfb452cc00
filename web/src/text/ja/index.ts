/** Translated from the English by a language model, and not checked by a native speaker. */

import type { Catalogue } from "..";
import { accounts } from "./accounts";
import { colour, level, LOCALE } from "./grammar";
import { learning } from "./learning";
import { pairing } from "./pairing";
import { play } from "./play";
import { progress } from "./progress";
import { refusal } from "./refusals";
import { site } from "./site";
import { terms } from "./terms";

export const ja: Catalogue = {
  language: "ja",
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
