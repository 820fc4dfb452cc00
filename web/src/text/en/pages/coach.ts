import type { MoveReview } from "../../../model/types";
import { colour, count } from "../grammar";

export const result = (lead: number) =>
  lead > 0 ? `wins by ${lead}` : lead < 0 ? `loses by ${-lead}` : "draws";

/**
 * Why a move was a mistake. It claims only what the server checked, and never names the best move,
 * which the reader may want to look for. `mine`: the reader made it. `reply`: the opponent's best.
 */
export function coach(move: MoveReview, mine: boolean, reply?: string): string {
  if (!move.advice) return "";
  const { cause, square, played, best } = move.advice;
  const mover = colour[move.colour];
  const them = colour[move.colour === "black" ? "white" : "black"];
  const [has, own] = mine ? ["you have", "your"] : [`${mover} has`, `${mover}’s`];
  switch (cause) {
    case "wipeout":
      return `After ${them} plays ${square}, ${has} no discs left.`;
    case "gives_corner":
      return `This lets ${them} take ${square}.`;
    case "misses_corner":
      return `${mine ? "You" : mover} had a better move in a corner.`;
    case "misses_pass":
      return `The best move would have made ${them} pass.`;
    case "must_pass":
      return `After ${them} plays ${square}, ${has} no move and must pass.`;
    case "throws_ending":
      return `With perfect play this ${result(played)}, and the best move ${result(best)}.`;
    case "stable_edge":
      return `The best move makes ${best - played} more of ${own} edge discs safe for good.`;
    case "few_safe_moves":
      return played
        ? `After ${them} plays ${square}, ${has} only one move that gives no corner away.`
        : `After ${them} plays ${square}, ${has} no move that doesn’t give a corner away.`;
    case "beside_corner":
      return `This puts a disc beside the empty corner at ${square}.`;
    case "early_corner":
      return `The corner could wait: after the best move, ${square} is still there to take.`;
    case "mobility":
      return `This leaves ${them} ${played} moves, where the best move leaves only ${best}.`;
    case "parity":
      return `This enters an even region, of ${played} empty squares. The best move is in an odd one, for the last move there.`;
    case "misses_quiet_move":
      return `This flips ${count(played, "outside disc")}. There was a quiet move, which flips only inside ones.`;
    case "frontier":
      return `This builds a wall: ${played} of ${own} discs touch empty squares, against ${best} after the best move.`;
    case "own_mobility":
      return `After ${them} plays ${square}, ${has} ${count(played, "move")}. The best move keeps at least ${best}.`;
    case "key_square":
      return `Both sides wanted the same square, and this leaves it to ${them}.`;
    case "gives_quiet_move":
      return `This gives ${them} a quiet move at ${square}, which flips only inside discs.`;
    case "unclear": {
      const loss = `${move.exact ? "" : "about "}${Math.round(move.loss)} discs`;
      return reply
        ? `${them}’s best answer is ${reply}, and ${mine ? "you end" : `${mover} ends`} ${loss} worse off than with the best move.`
        : `Another move was better, by ${loss}.`;
    }
  }
}
