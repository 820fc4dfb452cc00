/** A time control as records spell it: 180+2 is a clock, and 1/30 is 30 seconds a move. */

import type { TimeControl } from "../../model/types";
import { timeName } from "../terms/wording";

const DAY_SECONDS = 24 * 3600;

export function writeControl({ clock, days, turn_seconds }: TimeControl): string | null {
  if (clock) return `${clock.initial}+${clock.increment}`;
  const seconds = days ? days * DAY_SECONDS : turn_seconds;
  return seconds ? `1/${seconds}` : null;
}

/** In the site's own words. Null for a kind that the site doesn't play. */
export function controlName(written: string): string | null {
  const [, perMove, figure, added] = /^(1\/)?(\d+)(?:\+(\d+))?$/.exec(written) ?? [];
  const seconds = Number(figure);
  if (!seconds || (perMove && added)) return null;
  return timeName({
    clock: perMove ? null : { initial: seconds, increment: Number(added ?? 0) },
    days: seconds % DAY_SECONDS ? null : seconds / DAY_SECONDS,
    turn_seconds: seconds,
  });
}
