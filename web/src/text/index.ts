import type { en } from "./en";
import { type Language, language } from "./language";

/** What every language must provide. */
export type Catalogue = typeof en;

const RELOAD_MS = 2000;

// A catalogue may import only types from outside its folder, since the rest waits for it.
const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  en: async () => (await import("./en")).en,
  ja: async () => (await import("./ja")).ja,
};

/** While a deploy is under way, this page and its files may come from different versions. */
function loadAgain(): Promise<never> {
  return new Promise(() => setTimeout(() => location.reload(), RELOAD_MS));
}

// The gateway names the browser's catalogue in the page, so it is usually here by now.
export const text = await CATALOGUES[language]().catch(loadAgain);
