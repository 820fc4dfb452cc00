import { useCallback, useLayoutEffect, useState } from "preact/hooks";

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

interface Step {
  /** How many moves are on the board. */
  shown: number;
  goTo: (moves: number) => void;
  step: (by: number) => void;
}

/** A place in a game of `length` moves, which starts at the end and follows the keyboard. */
export function useStep(length: number): Step {
  const [shown, goTo] = useState(length);
  const step = useCallback(
    (by: number) => goTo((now) => Math.max(0, Math.min(length, now + by))),
    [length],
  );
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = STEPS[event.key];
      // Inside the board, and in a dialog, these keys have their own work.
      const taken = event.target instanceof Element && event.target.closest("[role=grid], dialog");
      if (!by || taken || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [step]);
  return { shown, goTo, step };
}
