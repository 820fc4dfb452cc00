import type { MoveReview } from "../../api/types";
import { opponent } from "../../rules/reversi";
import { colour } from "./grammar";

export const result = (lead: number) =>
  lead > 0 ? `wins by ${lead}` : lead < 0 ? `loses by ${-lead}` : "draws";

/** Why a move was a mistake. It claims only what the server checked. `mine`: the reader made it. */
export function coach(move: MoveReview, mine: boolean): string {
  if (!move.advice) return "";
  const { cause, square, played, best } = move.advice;
  const [mover, them] = [colour[move.colour], colour[opponent(move.colour)]];
  const has = mine ? "you have" : `${mover} has`;
  switch (cause) {
    case "gives_corner":
      return `This lets ${them} take ${square}.`;
    case "misses_corner":
      return `${mine ? "You" : mover} could have taken the corner at ${square}.`;
    case "misses_pass":
      return `Playing ${square} would have made ${them} pass.`;
    case "must_pass":
      return `After ${them} plays ${square}, ${has} no move and must pass.`;
    case "throws_ending":
      return `With perfect play ${square} ${result(best)}, and this ${result(played)}.`;
    case "stable_edge":
      return `Playing ${square} makes ${best - played} more of ${mine ? "your" : `${mover}’s`} edge discs safe for good.`;
    case "few_safe_moves":
      return played
        ? `After ${them} plays ${square}, ${has} only one move that gives no corner away.`
        : `After ${them} plays ${square}, ${has} no move that doesn’t give a corner away.`;
    case "mobility":
      return `This leaves ${them} ${played} moves, where ${square} leaves only ${best}.`;
    case "unclear":
      return `Playing ${square} was better, by ${move.exact ? "" : "about "}${Math.round(move.loss)} discs.`;
  }
}
