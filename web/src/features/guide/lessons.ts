/** The guide's boards, and what comes of a try on one. The learner is always Black. */

import {
  countDiscs,
  countEmpty,
  discAt,
  legalMoves,
  locate,
  type Ply,
  type Position,
  positionAfter,
  replay,
  SQUARES,
  squaresOf,
} from "../../model/reversi";
import written from "./lessons.json";

export type LessonId = keyof typeof written;

export interface Lesson {
  /** The transcript that leads to the position. */
  after: string;
  answers: string[];
  /** How play goes on after a try, where that is the point. */
  replies?: Record<string, string>;
  /** The disc to flip, and the move that seems to flip it by a chain. */
  target?: string;
  lure?: string;
}

export const LESSONS: Record<LessonId, Lesson> = written;

/** All that the guide may say of a legal try. */
export interface Outcome {
  square: string;
  flips: number;
  lines: number;
  /** How many moves White has next. */
  choices: number;
  reply: string;
  target: string;
  isLure: boolean;
  /** Once the replies are played. */
  black: number;
  white: number;
  empty: number;
}

export type Illegal = "occupied" | "alone" | "open";

export const startOf = (lesson: Lesson): Position => positionAfter(squaresOf(lesson.after));

export function playOut(lesson: Lesson, square: string): Ply[] {
  return replay([square, ...squaresOf(lesson.replies?.[square] ?? "")], startOf(lesson));
}

export function outcomeOf(lesson: Lesson, square: string): Outcome {
  const start = startOf(lesson);
  const moves = playOut(lesson, square).map((ply) => ply.square);
  const [next, end] = [positionAfter([square], start), positionAfter(moves, start)];
  const flipped = SQUARES.filter(
    (each) => discAt(start.board, each) === "white" && discAt(next.board, each) === "black",
  );
  return {
    square,
    flips: flipped.length,
    lines: flipped.filter((each) => touch(square, each)).length,
    choices: next.toMove === "white" ? legalMoves(next).length : 0,
    reply: moves[1] ?? "",
    target: lesson.target ?? "",
    isLure: square === lesson.lure,
    ...countDiscs(end.board),
    empty: countEmpty(end.board),
  };
}

export function whyIllegal(position: Position, square: string): Illegal | null {
  if (legalMoves(position).includes(square)) return null;
  if (discAt(position.board, square)) return "occupied";
  const isBeside = (each: string) =>
    touch(square, each) && discAt(position.board, each) === "white";
  return SQUARES.some(isBeside) ? "open" : "alone";
}

function touch(one: string, other: string): boolean {
  const [a, b] = [locate(one), locate(other)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
}
