import { count, number } from "../grammar";

export const history = {
  filter: "Filter",
  clear: "Clear",
  download: "Download PGN",
  notDownloaded: (reason: string) => `The games were not downloaded. ${reason}`,
  opponent: "Opponent",
  result: "Result",
  colour: "Colour",
  pool: "Kind",
  since: "From",
  until: "To",
  any: "All",
  you: "You",
  someone: "One player",
  unrated: "Unrated",
  games: (n: number) => count(n, "game"),
  score: (won: number, lost: number, drawn: number) =>
    `${number(won)} won, ${number(lost)} lost, ${number(drawn)} drawn`,
  yourScore: (name: string) => `You against ${name}`,
  together: "See these games",
  noMatch: "No games match",
  noMatchDetail: "Try fewer filters.",
  backwards: "The first date is after the second.",
  away: "Past games can't be reached for a moment. None is lost.",
};
