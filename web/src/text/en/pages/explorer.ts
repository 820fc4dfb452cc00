import type { Colour, Schemas } from "../../../model/types";
import { colour, count, LOCALE } from "../grammar";

export const explorer = {
  source: "Games to explore",
  all: "All games",
  site: "Games on this site",
  mine: (side: Colour) => `Your games as ${colour[side]}`,
  move: "Move",
  value: "Value",
  games: "Games",
  results: "Wins, in %",
  count: (n: number) => n.toLocaleString(LOCALE, n < 100_000 ? {} : { notation: "compact" }),
  resultsOf: (black: number, drawn: number, white: number) =>
    `${count(black, "win")} for Black, ${count(drawn, "draw")}, ${count(white, "win")} for White`,
  noGames: "No game here has reached this position. The values are the engine’s.",
  pastOpening: "The explorer covers the first 24 moves.",
  withheld: "The explorer is off for as long as the values are.",
  samples: "Sample games",
  outcome({ finished, winner, score }: Schemas["SampleGame"]): string {
    if (score !== null) return `${32 + score / 2}–${32 - score / 2}`;
    return finished ? (winner ? `${colour[winner]} won` : "Drawn") : "";
  },
};
