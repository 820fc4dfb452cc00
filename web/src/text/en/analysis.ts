import type { Schemas } from "../../api/types";
import { count, number } from "./grammar";

export const analysis = {
  analysis: {
    title: "Analysis",
    invitation: "Analysis board",
    invitationDetail: "Explore any line with every move’s value, or import your games.",
    over: "The game is over",
    thinking: "Weighing the moves…",
    best: (square: string) => `Best is ${square}.`,
    resting: "That was a lot of positions. Values will be back within a minute.",
    inLiveGame:
      "Values are off while you are in a live game against people. The board still works.",
    countsAsHint: "Values count as a hint in your unfinished games against the computer.",
    showValues: "Show values",
    giveUpTitle: "Give up those games’ rewards?",
    giveUpDetail:
      "Your unfinished games against the computer will earn no experience and no achievements.",
    empty: "Play moves for both sides. Go back and play another to start a variation.",
    keys: "Arrow keys step. With Shift, they switch variation.",
    review: "Review this line",
    promote: "Make main line",
    remove: "Delete from here",
    badMove: (n: number, move: string) =>
      `Move ${n} in this link, “${move}”, is not legal, so its line stops there.`,
    badStart: "The position in this link can’t be read.",
  },

  importing: {
    open: "Import",
    title: "Import games",
    paste: "Paste a game",
    example: "f5 d6 c3 d3 c4 …",
    formats: "A transcript, PGN, GGF or WTHOR file of up to 1\u00a0MiB. You can also drop it here.",
    read: "Import the text",
    choose: "Choose a file",
    reading: "Reading the games…",
    tooLarge: "That is over 1 MiB. Split it into smaller files.",
    found: (n: number) => `${count(n, "game")} read`,
    search: "Search by player, date or moves",
    noMatch: "No game matches",
    noMatchDetail: "Try part of a name, a year, or first moves such as f5d6.",
    game: (n: number) => `Game ${number(n)}`,
    score: (black: number, white: number) => `${black}–${white}`,
    length: (n: number) => count(n, "move"),
    unfinished: "unfinished",
    bad: (n: number) => `${count(n, "game")} could not be read`,
    /** The API gives it in English. Other languages word it by its code. */
    fault: (game: Schemas["BadGame"]) => game.detail,
    place: (n: number, line: number | null) =>
      `Game ${number(n)}${line ? `, line ${number(line)}` : ""}:`,
  },
};
