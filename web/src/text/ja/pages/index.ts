import type { PageCatalogue } from "../../pages";
import { analysis } from "./analysis";
import { guide } from "./guide";
import { learning } from "./learning";

export const jaPages: PageCatalogue = {
  ...analysis,
  ...learning,
  guide,
};
