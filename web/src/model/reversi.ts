/** Enough of the rules to show a move before the server answers, and to replay a game. */

import type { Colour } from "./types";

/** 64 characters, a1, b1 … h8: `X` Black, `O` White, `-` empty. */
export type Cells = string;

export interface Position {
  board: Cells;
  /** Null once neither side can move. */
  toMove: Colour | null;
}

export interface Ply {
  square: string;
  colour: Colour;
  flips: number;
  /** The other side has no reply, so the same colour moves again. */
  passed: boolean;
  position: Position;
}

export const COLOURS = ["black", "white"] as const;
export const COLUMNS = ["a", "b", "c", "d", "e", "f", "g", "h"];
export const ROWS = ["1", "2", "3", "4", "5", "6", "7", "8"];
export const SQUARES = ROWS.flatMap((row) => COLUMNS.map((column) => column + row));
export const START: Position = {
  board: `${"-".repeat(27)}OX------XO${"-".repeat(27)}`,
  toMove: "black",
};

const MARK = { black: "X", white: "O" };
const DIRECTIONS = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx || dy);

export function opponent(colour: Colour): Colour {
  return colour === "black" ? "white" : "black";
}

/** A square's column and row, each from 0. */
export function locate(square: string): { x: number; y: number } {
  return { x: COLUMNS.indexOf(square.charAt(0)), y: ROWS.indexOf(square.charAt(1)) };
}

export function discAt(board: Cells, square: string): Colour | null {
  const { x, y } = locate(square);
  return COLOURS.find((colour) => MARK[colour] === board[y * 8 + x]) ?? null;
}

export function countDiscs(board: Cells): Record<Colour, number> {
  const count = (colour: Colour) => board.split(MARK[colour]).length - 1;
  return { black: count("black"), white: count("white") };
}

/** The indexes of the discs that a move would turn over. */
function flips(board: Cells, colour: Colour, square: string): number[] {
  const from = locate(square);
  if (board[from.y * 8 + from.x] !== "-") return [];
  return DIRECTIONS.flatMap(({ dx, dy }) => {
    const line = [];
    for (let x = from.x + dx, y = from.y + dy; x >= 0 && x < 8; x += dx, y += dy) {
      const mark = board[y * 8 + x];
      if (mark === MARK[colour]) return line;
      if (mark !== MARK[opponent(colour)]) break;
      line.push(y * 8 + x);
    }
    return [];
  });
}

function canMove(board: Cells, colour: Colour): boolean {
  return SQUARES.some((square) => flips(board, colour, square).length > 0);
}

export function legalMoves({ board, toMove }: Position): string[] {
  return SQUARES.filter((square) => toMove && flips(board, toMove, square).length > 0);
}

export function play({ board, toMove: colour }: Position, square: string): Ply {
  const turned = colour ? flips(board, colour, square) : [];
  if (!colour || turned.length === 0) throw new RangeError(`${square} is not a legal move`);
  const changed = [...turned, SQUARES.indexOf(square)];
  const after = board.replace(/./g, (mark, i: number) =>
    changed.includes(i) ? MARK[colour] : mark,
  );
  const toMove = [opponent(colour), colour].find((side) => canMove(after, side)) ?? null;
  const position = { board: after, toMove };
  return { square, colour, flips: turned.length, passed: toMove === colour, position };
}

/** A position from 64 marks, a space and the mover's mark. A mover with no move has passed. */
export function readPosition(written: string): Position | null {
  if (!/^[XO-]{64} [XO]$/.test(written)) return null;
  const board = written.slice(0, 64);
  const first = written.endsWith(MARK.black) ? "black" : "white";
  const sides: Colour[] = [first, opponent(first)];
  return { board, toMove: sides.find((side) => canMove(board, side)) ?? null };
}

export function writePosition({ board, toMove }: Position): string {
  return `${board} ${MARK[toMove ?? "black"]}`;
}

export function replay(moves: readonly string[], start = START): Ply[] {
  const plies: Ply[] = [];
  for (const square of moves) plies.push(play(plies.at(-1)?.position ?? start, square));
  return plies;
}

/** Where a game of this site began, before any moves that were given. */
export function startOf({ start }: { start: string | null }): Position {
  return (start ? readPosition(start) : null) ?? START;
}

export function countEmpty(board: Cells): number {
  return board.split("-").length - 1;
}

export function positionAfter(moves: readonly string[], start = START): Position {
  return replay(moves, start).at(-1)?.position ?? start;
}

export const squaresOf = (transcript: string): string[] => transcript.match(/..?/gs) ?? [];
