import { useEffect, useState } from "preact/hooks";

import { api } from "../api/http";
import { asPlayer } from "../api/session";
import type { Review } from "../api/types";
import { text } from "../text";
import { announce } from "../ui/Messages";

const POLL_MS = 1000;

export interface Reviewing {
  /** As much as has been made. Null until the server has said. */
  review: Review | null;
  making: boolean;
  error: unknown;
  make: () => void;
}

/** A game's stored review. It is made only when asked for, by `wanted` or by `make`. */
export function useReview(id: string, wanted: boolean): Reviewing {
  const [review, setReview] = useState<Review | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [attempt, setAttempt] = useState(wanted ? 1 : 0);
  useEffect(() => {
    let here = true;
    let timer: number | undefined;
    const ask = () => {
      (attempt ? asPlayer(() => api.makeReview(id)) : api.review(id)).then(
        (answer) => {
          if (!here) return;
          setReview(answer);
          if (attempt && answer.complete) announce(text.review.ready);
          else if (attempt) timer = window.setTimeout(ask, POLL_MS);
        },
        (failure: unknown) => here && setError(failure),
      );
    };
    setError(null);
    ask();
    return () => {
      here = false;
      clearTimeout(timer);
    };
  }, [id, attempt]);
  const making = attempt > 0 && !error && !review?.complete;
  return { review, making, error, make: () => setAttempt(attempt + 1) };
}

/** The number of the next mistake in a direction, going round at the ends of the game. */
export function nearestMistake(
  review: Review | null,
  from: number,
  by: number,
): number | undefined {
  const mistakes = (review?.moves ?? []).filter(({ advice }) => advice).map(({ number }) => number);
  mistakes.sort((a, b) => (a - b) * by);
  return mistakes.find((number) => (number - from) * by > 0) ?? mistakes[0];
}
