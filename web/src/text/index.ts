import { en } from "./en";

/** What every language must provide. */
export type Catalogue = typeof en;

export const text: Catalogue = en;
