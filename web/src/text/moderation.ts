/** The words of the moderators' page, which nobody else fetches. */

import type { enModeration } from "./en/moderation";
import { type Language, language } from "./language";

export type ModerationCatalogue = typeof enModeration;

const CATALOGUES: Record<Language, () => Promise<ModerationCatalogue>> = {
  en: async () => (await import("./en/moderation")).enModeration,
  ja: async () => (await import("./ja/moderation")).jaModeration,
};

export const moderationText = await CATALOGUES[language]();
