import { useEffect, useState } from "preact/hooks";

import { serverClock } from "../../model/clock";

/**
 * Milliseconds until an instant on the server's clock, never below zero; null while either is
 * unknown. Ticks only cause a fresh look at the clock, so a tab that misses some loses nothing.
 */
export function useTimeLeft(instant: number | null, tickMs = 200): number | null {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (instant === null) return;
    const tick = () => redraw((ticks) => ticks + 1);
    const timer = setInterval(tick, tickMs);
    addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", tick);
    };
  }, [instant, tickMs]);
  const now = serverClock.now();
  return instant === null || now === null ? null : Math.max(0, instant - now);
}

export function wholeSeconds(ms: number): number {
  return Math.ceil(ms / 1000);
}
