import { en } from "./en";
import { language } from "./language";

/** What every language must provide. */
export type Catalogue = typeof en;

// English comes with the page. Another language is fetched before anything is drawn.
export const text: Catalogue =
  language === "ja"
    ? await import("./ja").then(
        ({ ja }) => ja,
        () => en,
      )
    : en;
