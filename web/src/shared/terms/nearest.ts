import type { Opening, Pool, TimeControl } from "../../model/types";

const USUAL_MOVES = 30;
/** In seconds for a side's whole game. Each is midway, by ratio, between two pools' clocks. */
const BULLET_BELOW = Math.sqrt(60 * 300);
const BLITZ_BELOW = Math.sqrt(300 * 600);

/** The pool in which a rated game on these terms counts. The server has the last word. */
export function nearestPool({ turn_seconds, clock, days }: TimeControl, opening: Opening): Pool {
  if (days) return "correspondence";
  if (opening === "xot") return "xot";
  if (!clock) return turn_seconds ? "turn" : "rapid";
  const seconds = clock.initial + USUAL_MOVES * clock.increment;
  return seconds < BULLET_BELOW ? "bullet" : seconds < BLITZ_BELOW ? "blitz" : "rapid";
}
