import type { PageCatalogue } from "../../pages";
import { guide } from "./guide";

export const jaPages: PageCatalogue = { guide };
