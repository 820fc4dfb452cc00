import { locate, type Position, SQUARES, squaresOf } from "../../model/reversi";
import { unusualStart } from "../../shared/study/link";
import type { Sheet } from "../../shared/study/sheet";
import type { Tree } from "../../shared/study/tree";

type Symmetry = (x: number, y: number) => [x: number, y: number];

const QUARTER: Symmetry = (x, y) => [7 - y, x];
const HALF: Symmetry = (x, y) => [7 - x, 7 - y];
const DIAGONAL: Symmetry = (x, y) => [y, x];

/** A game from the usual start turns by half, since a quarter would change that start's colours. */
export const turned = (sheet: Sheet) => moved(sheet, unusualStart(sheet.start) ? QUARTER : HALF);
/** In the diagonal from a1 to h8, which also leaves the usual start as it is. */
export const mirrored = (sheet: Sheet) => moved(sheet, DIAGONAL);

function moved(sheet: Sheet, symmetry: Symmetry): Sheet {
  const square = (from: string) => {
    const [x, y] = symmetry(locate(from).x, locate(from).y);
    return SQUARES[8 * y + x] ?? from;
  };
  const line = (moves: string) => squaresOf(moves).map(square).join("");
  const tree = (it: Tree): Tree => ({ ...it, lines: it.lines.map(line), line: line(it.line) });
  const images = SQUARES.map(square);
  const board = SQUARES.map((each) => sheet.start.board[images.indexOf(each)]).join("");
  const start: Position = { ...sheet.start, board };
  return {
    ...sheet,
    start,
    tree: tree(sheet.tree),
    played: sheet.played && line(sheet.played),
    beforeDeletions: sheet.beforeDeletions?.map(tree),
  };
}
