import { analysis } from "./analysis";
import { bots } from "./bots";
import { challenge } from "./challenge";
import { coach } from "./coach";
import { explorer } from "./explorer";
import { friends } from "./friends";
import { guide } from "./guide";
import { history } from "./history";
import { learning } from "./learning";
import { pools } from "./pools";
import { push } from "./push";
import { seek } from "./seek";
import { training } from "./training";

export const enPages = {
  bots,
  challenge,
  friends,
  history,
  pools,
  push,
  seek,
  ...analysis,
  ...learning,
  ...training,
  coach,
  explorer,
  guide,
};
