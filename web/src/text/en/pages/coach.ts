import type { CoachReason, Colour, MoveReview } from "../../../model/types";
import { colour, count } from "../grammar";

export const result = (lead: number) =>
  lead > 0 ? `wins by ${lead}` : lead < 0 ? `loses by ${-lead}` : "draws";

const times = (n: number) => ["none", "once", "twice"][n] ?? `${n} times`;

/** What the marks on the board are. */
const MARKED: Record<CoachReason["kind"], string> = {
  wipeout: "discs left",
  gives_corner: "new corners",
  misses_corner: "new corners",
  swindle: "moves in a swindle",
  wedge: "wedged discs",
  unbalanced_edge: "unbalanced edges under attack",
  diagonal: "discs that hold a diagonal",
  must_pass: "moves that force a pass",
  misses_pass: "moves that force a pass",
  parity: "last moves in a region",
  closed_region: "private squares",
  beside_corner: "X-squares",
  stable_edge: "stable edge discs",
  safe_moves: "safe moves",
  mobility: "moves",
  tempo: "waiting moves",
  frontier: "frontier discs",
};

/**
 * It claims only what the two lines show, and never names the best move, which the reader may want
 * to look for. `mine`: the reader made the move.
 */
function reason(
  { kind, side, played, instead }: CoachReason,
  mover: Colour,
  mine: boolean,
): string {
  const them = colour[mover === "black" ? "white" : "black"];
  const [you, your] = mine ? ["you", "your"] : [colour[mover], `${colour[mover]}’s`];
  const has = mine && side === mover ? "you have" : `${colour[side]} has`;
  const later = played.at > 1 ? `${count(played.at - 1, "move")} later` : "now";
  const against = `against ${instead.count} after the best move`;
  const counted = (noun: string) => `${later} ${has} ${count(played.count, noun)}, ${against}.`;
  const [square = ""] = played.squares;
  switch (kind) {
    case "wipeout":
      return `This lets ${them} take every disc.`;
    case "gives_corner":
      return `This lets ${them} take the corner at ${square}${played.at > 2 ? `, ${later}` : ""}.`;
    case "misses_corner":
      return `This misses a corner, which the best move leads to.`;
    case "swindle":
      return `This allows a swindle: ${them} gets both moves into a pair of squares, as ${you} can’t answer the first.`;
    case "wedge":
      return `This lets ${them} wedge in at ${square}, between ${your} discs on the edge.`;
    case "unbalanced_edge":
      return `This lets ${them} attack ${your} unbalanced edge from the X-square.`;
    case "diagonal":
      return `This lets ${them} control a long diagonal, and keep ${you} from its corner.`;
    case "must_pass":
      return `This makes ${you} pass ${times(played.count)}, against ${times(instead.count)} after the best move.`;
    case "misses_pass":
      return `The best move makes ${them} pass ${times(instead.count)}, and this ${played.count ? `only ${times(played.count)}` : "doesn’t"}.`;
    case "parity":
      return `This loses parity: ${them} gets the last move in ${count(played.count, "region")}, ${against}.`;
    case "closed_region":
      return `This leaves a region in which only ${them} can move.`;
    case "beside_corner":
      return `This leaves ${your} disc on ${square}, diagonally beside an empty corner.`;
    case "stable_edge":
      return `This loses on the edges: ${counted("stable edge disc")}`;
    case "safe_moves":
      return `This loses the fight for safe moves: ${counted("safe move")}`;
    case "mobility":
      return `This loses mobility: ${counted("move")}`;
    case "tempo":
      return `This loses a tempo: ${counted("waiting move")}`;
    case "frontier":
      return `This ${side === mover ? "builds a wall" : `breaks ${them}’s wall`}: ${counted("frontier disc")}`;
  }
}

export const coach = {
  reason,
  /** A mistake's first reason. With none, only what a solved ending proves. */
  advice({ advice, explanation, colour: mover }: MoveReview, mine: boolean): string {
    const first = explanation?.reasons[0];
    if (first) return reason(first, mover, mine);
    if (advice?.cause !== "throws_ending") return "";
    return `With perfect play this ${result(advice.played)}, and the best move ${result(advice.best)}.`;
  },
  marked: ({ kind, side }: CoachReason) => `${colour[side]}’s ${MARKED[kind]}`,
  caption: (marked: string, n: number) => `${marked}: ${n || "none"}`,
  compared: (played: string, best: string) => `${played} against ${best}`,
  whichLine: "Line",
  afterPlayed: (square: string) => `Played: ${square}`,
  afterBest: (square: string) => `Best: ${square}`,
  noReason: "No single idea explains the difference. Step through the best play after each move.",
  close: "Close the lines",
};
