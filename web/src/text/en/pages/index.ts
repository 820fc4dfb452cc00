import { guide } from "./guide";

export const enPages = { guide };
