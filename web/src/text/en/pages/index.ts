import { analysis } from "./analysis";
import { challenge } from "./challenge";
import { friends } from "./friends";
import { guide } from "./guide";
import { learning } from "./learning";
import { pools } from "./pools";
import { push } from "./push";
import { seek } from "./seek";

export const enPages = { challenge, friends, pools, push, seek, ...analysis, ...learning, guide };
