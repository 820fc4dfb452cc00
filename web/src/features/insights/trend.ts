import type { Losses } from "../../model/types";

/** With fewer in each half, a change is mostly luck. */
const FEWEST_GAMES = 3;

export const perMove = (some: Losses[]) =>
  some.reduce((sum, { discs }) => sum + discs, 0) / some.reduce((sum, { moves }) => sum + moves, 0);

export interface Trend {
  earlier: number;
  later: number;
  /** In each half. */
  games: number;
  way: "better" | "worse" | "level";
}

/** The later half of the games against the earlier. It has a way only beyond twice its error. */
export function trendOf(all: Losses[]): Trend | null {
  const games = Math.floor(all.length / 2);
  if (games < FEWEST_GAMES) return null;
  const halves = [all.slice(-2 * games, -games), all.slice(-games)];
  const [earlier = 0, later = 0] = halves.map(perMove);
  const squares = halves.flatMap((half) => half.map((it) => (perMove([it]) - perMove(half)) ** 2));
  const error = Math.sqrt(squares.reduce((sum, each) => sum + each) / (games * (games - 1)));
  const way =
    Math.abs(later - earlier) <= 2 * error ? "level" : later < earlier ? "better" : "worse";
  return { earlier, later, games, way };
}
