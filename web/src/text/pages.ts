/** The words that neither the home page nor a room needs. They come with the pages that use them. */

import type { enPages } from "./en/pages";
import { type Language, language } from "./language";

export type PageCatalogue = typeof enPages;

const CATALOGUES: Record<Language, () => Promise<PageCatalogue>> = {
  en: async () => (await import("./en/pages")).enPages,
  ja: async () => (await import("./ja/pages")).jaPages,
};

export const pageText = await CATALOGUES[language]();
