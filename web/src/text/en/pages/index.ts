import { account } from "./account";
import { analysis } from "./analysis";
import { bots } from "./bots";
import { challenge } from "./challenge";
import { coach } from "./coach";
import { conduct } from "./conduct";
import { explorer } from "./explorer";
import { friends } from "./friends";
import { guide } from "./guide";
import { history } from "./history";
import { learning } from "./learning";
import { pools } from "./pools";
import { push } from "./push";
import { seek } from "./seek";
import { standing } from "./standing";
import { training } from "./training";
import { waiting } from "./waiting";

export const enPages = {
  account,
  bots,
  challenge,
  conduct,
  friends,
  history,
  pools,
  push,
  seek,
  ...analysis,
  ...learning,
  ...standing,
  ...training,
  coach,
  explorer,
  guide,
  waiting,
};
