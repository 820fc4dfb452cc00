import { useEffect, useState } from "preact/hooks";

import { serverClock } from "../../model/clock";

/** So that a page which has just loaded shows its times as soon as it knows them. */
const AWAITING_CLOCK_MS = 100;

/**
 * Milliseconds until an instant on the server's clock, never below zero; null while either is
 * unknown. Ticks only cause a fresh look at the clock, so a tab that misses some loses nothing.
 */
export function useTimeLeft(instant: number | null, tickMs = 200): number | null {
  const [, redraw] = useState(0);
  const now = serverClock.now();
  const everyMs = now === null ? AWAITING_CLOCK_MS : tickMs;
  useEffect(() => {
    if (instant === null) return;
    const tick = () => redraw((ticks) => ticks + 1);
    const timer = setInterval(tick, everyMs);
    addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", tick);
    };
  }, [instant, everyMs]);
  return instant === null || now === null ? null : Math.max(0, instant - now);
}

export function wholeSeconds(ms: number): number {
  return Math.ceil(ms / 1000);
}
