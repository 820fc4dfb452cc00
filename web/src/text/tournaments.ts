/** The words of the tournaments' own pages. */

import type { enTournaments } from "./en/tournaments/tournaments";
import { type Language, language } from "./language";

export type TournamentCatalogue = typeof enTournaments;

const CATALOGUES: Record<Language, () => Promise<TournamentCatalogue>> = {
  en: async () => (await import("./en/tournaments/tournaments")).enTournaments,
  ja: async () => (await import("./ja/tournaments/tournaments")).jaTournaments,
};

export const tournamentText = await CATALOGUES[language]();
