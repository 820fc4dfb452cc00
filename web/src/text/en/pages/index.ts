import { analysis } from "./analysis";
import { guide } from "./guide";
import { learning } from "./learning";

export const enPages = {
  ...analysis,
  ...learning,
  guide,
};
