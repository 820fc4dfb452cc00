/** Setting up a board by hand. */

import { type Cells, discAt, locate, SQUARES } from "../../model/reversi";
import type { Colour } from "../../model/types";

export type Brush = Colour | "erase";

export const EMPTY_BOARD = "-".repeat(64);

const CENTRE = ["d4", "e4", "d5", "e5"];
const MARKS = { black: "X", white: "O", erase: "-" };

/** A disc that is already of the brush's colour is taken away, so a slip is undone in place. */
export function paint(board: Cells, square: string, brush: Brush): Cells {
  const at = SQUARES.indexOf(square);
  const mark = MARKS[discAt(board, square) === brush ? "erase" : brush];
  return board.slice(0, at) + mark + board.slice(at + 1);
}

/** Why the server would refuse a board: the centre is always full, and every disc joined to it. */
export function flawOf(board: Cells): { kind: "vacant" | "stray"; square: string } | null {
  const vacant = CENTRE.find((square) => !discAt(board, square));
  if (vacant) return { kind: "vacant", square: vacant };
  const discs = SQUARES.filter((square) => discAt(board, square));
  const joined = new Set(CENTRE);
  // A set's loop also visits what is added on the way.
  for (const square of joined) {
    for (const other of discs) if (touch(square, other)) joined.add(other);
  }
  const stray = discs.find((square) => !joined.has(square));
  return stray ? { kind: "stray", square: stray } : null;
}

function touch(one: string, other: string): boolean {
  const [a, b] = [locate(one), locate(other)];
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}
