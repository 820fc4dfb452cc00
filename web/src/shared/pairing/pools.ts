import { me } from "../../api/session";
import { preference } from "../../model/preference";
import type { Pool, Terms, TimeControl } from "../../model/types";

const clock = (initial: number) => ({
  turn_seconds: null,
  clock: { initial, increment: 0 },
  days: null,
});

/** The server has the same. They are here so that the home page needs no answer to show them. */
export const POOL_TIMES: Record<Pool, TimeControl> = {
  bullet: clock(60),
  blitz: clock(300),
  rapid: clock(600),
  xot: clock(300),
  turn: { turn_seconds: 30, clock: null, days: null },
  correspondence: { turn_seconds: null, clock: null, days: 3 },
};

export const prefersRated = preference("rated", [true, false]);

export function wantsRated(): boolean {
  return prefersRated.value && me.value?.guest === false;
}

/** The pool for live games in which a queue would give a game on these terms. */
export function livePoolOf({ xot, clock, days }: Terms): Exclude<Pool, "correspondence"> | null {
  if (days) return null;
  if (xot) return "xot";
  const byClock = (["bullet", "blitz", "rapid"] as const).find(
    (pool) => POOL_TIMES[pool].clock?.initial === clock?.initial,
  );
  return byClock ?? "turn";
}
