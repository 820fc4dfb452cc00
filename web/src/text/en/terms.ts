import type { Clock, ShownPool } from "../../model/types";
import { count } from "./grammar";

export const terms = {
  pool: {
    turn: "Turn timer",
    bullet: "Bullet",
    blitz: "Blitz",
    rapid: "Rapid",
    xot: "XOT",
    correspondence: "Correspondence",
    unknown: "Other",
  } satisfies Record<ShownPool, string>,
  rated: "Rated",
  casual: "Casual",
  perTurn: (n: number) => `${n} s a turn`,
  perMove: (days: number) => `${count(days, "day")} a move`,
  /** What 3+2 stands for. */
  spelt: ({ initial, increment }: Clock) =>
    `${initial % 60 ? count(initial, "second") : count(initial / 60, "minute")} each` +
    (increment ? `, and ${count(increment, "second")} more for each move` : ""),

  time: "Time",
  kind: { timer: "Per turn", clock: "Clock", days: "Days", none: "No timer" },
  timer: "Turn timer",
  presets: { 15: "Quick", 30: "Normal", 60: "Relaxed" },
  seconds: (n: number) => `${n} s`,
  minutes: (n: number) => `${n} min`,
  inDays: (n: number) => count(n, "day"),
  clock: "Clock",
  initial: "Time for each side",
  increment: "Added for each move",
  days: "Days for each move",
  daysNeedAccount: "Games by days are for accounts.",

  opening: "Opening",
  standard: "Standard",
  xot: "XOT",
  xotDetail: "Eight random moves that leave the game level.",
  chosen: "Position",
  chosenDetail: "A game from a chosen position is not rated, and earns nothing.",
  fromPosition: "From a position",
  toChoose: "To start from any position, set it up on the analysis board.",
  given: "given",
  givenMoves: (squares: string[]) => `The game begins after ${squares.join(" ")}.`,
};
