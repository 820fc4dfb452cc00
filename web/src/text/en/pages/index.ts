import { analysis } from "./analysis";
import { bots } from "./bots";
import { challenge } from "./challenge";
import { friends } from "./friends";
import { guide } from "./guide";
import { learning } from "./learning";
import { pools } from "./pools";
import { push } from "./push";
import { seek } from "./seek";

export const enPages = {
  bots,
  challenge,
  friends,
  pools,
  push,
  seek,
  ...analysis,
  ...learning,
  guide,
};
