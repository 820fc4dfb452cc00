import type { Ply } from "../../model/reversi";
import type { Colour, FinishedGame } from "../../model/types";

/** The seconds that each move took, or null where it wasn't timed. Empty if none was. */
export function timesOf({ given, move_ms }: FinishedGame): (number | null)[] {
  return move_ms ? [...Array<null>(given).fill(null), ...move_ms.map((ms) => ms / 1000)] : [];
}

type Timed = Pick<FinishedGame, "terms" | "given" | "move_ms" | "result">;

/** The milliseconds on each side's clock after some moves. Null for a game with no clock. */
export function clocksAt(game: Timed, plies: Ply[], shown: number): Record<Colour, number> | null {
  const { terms, given, move_ms, result } = game;
  if (!terms.clock || !move_ms) return null;
  const left = { black: 1000 * terms.clock.initial, white: 1000 * terms.clock.initial };
  const haveMoved = new Set<Colour>();
  for (const [i, { colour }] of plies.slice(given, Math.max(given, shown)).entries()) {
    if (haveMoved.size === 2) {
      left[colour] = Math.max(0, left[colour] - (move_ms[i] ?? 0)) + 1000 * terms.clock.increment;
    }
    haveMoved.add(colour);
  }
  const fallen = shown === plies.length && result.reason === "timeout" && plies.at(-1);
  if (fallen && fallen.position.toMove) left[fallen.position.toMove] = 0;
  return left;
}

/** Such as 2:05, with tenths under ten seconds. */
export function clockFace(ms: number): string {
  if (ms < 10_000) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
