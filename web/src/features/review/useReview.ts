import { useEffect, useState } from "preact/hooks";

import { isRefusal } from "../../api/http";
import { asPlayer } from "../../api/session";
import type { Colour, Review } from "../../model/types";
import type { Refusable } from "../../shared/study/Withheld";
import { pageText } from "../../text/pages";
import { announce } from "../../shared/ui/Messages";

const POLL_MS = 700;
/** A review gives way to games, and carries on from where it was. */
const BUSY_MS = 3000;

export interface Reviewing extends Refusable {
  /** As much as has been made. Null until the server has said. */
  review: Review | null;
  making: boolean;
}

/** Asks until the review is whole. With `look`, it shows what is stored, and starts on `retry`. */
export function useReview(
  make: (giveUpRewards: boolean) => Promise<Review>,
  look?: () => Promise<Review>,
): Reviewing {
  const [review, setReview] = useState<Review | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [wish, setWish] = useState(look ? null : { giveUpRewards: false });
  useEffect(() => {
    let here = true;
    let timer: number | undefined;
    const ask = () => {
      const next = performance.now() + POLL_MS;
      (wish ? asPlayer(() => make(wish.giveUpRewards)) : look?.())?.then(
        (answer) => {
          if (!here) return;
          setReview(answer);
          if (wish && answer.complete) announce(pageText.review.ready);
          else if (wish) timer = window.setTimeout(ask, next - performance.now());
          // One that was begun, as before a reload, costs nothing to finish.
          else if (isBegun(answer)) setWish({ giveUpRewards: false });
        },
        (failure: unknown) => {
          if (!here) return;
          if (isRefusal(failure, "engine_busy")) timer = window.setTimeout(ask, BUSY_MS);
          else setError(failure);
        },
      );
    };
    setError(null);
    ask();
    return () => {
      here = false;
      clearTimeout(timer);
    };
  }, [make, look, wish]);
  return {
    review,
    making: wish !== null && !error && !review?.complete,
    error,
    retry: () => setWish({ giveUpRewards: false }),
    giveUpRewards: () => setWish({ giveUpRewards: true }),
  };
}

const isBegun = ({ complete, outdated, moves }: Review) =>
  !complete && !outdated && moves.length > 0;

export function mistakesIn(review: Review | null, side?: Colour): number[] {
  const moves = review?.moves.filter(({ advice, colour }) => advice && colour === (side ?? colour));
  return moves?.map(({ number }) => number) ?? [];
}

/** The number of the next mistake in a direction, going round at the ends of the game. */
export function nearestMistake(
  review: Review | null,
  from: number,
  by: number,
  side?: Colour,
): number | undefined {
  const mistakes = mistakesIn(review, side).sort((a, b) => (a - b) * by);
  return mistakes.find((number) => (number - from) * by > 0) ?? mistakes[0];
}
