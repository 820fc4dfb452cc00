/** The few words with which other pages mention a tournament. They come when there is one. */

import type { enMentions } from "./en/tournaments/mentions";
import { type Language, language } from "./language";

export type MentionCatalogue = typeof enMentions;

const CATALOGUES: Record<Language, () => Promise<MentionCatalogue>> = {
  en: async () => (await import("./en/tournaments/mentions")).enMentions,
  ja: async () => (await import("./ja/tournaments/mentions")).jaMentions,
};

export const mentionText = await CATALOGUES[language]();
