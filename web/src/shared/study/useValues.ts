import { useEffect, useRef, useState } from "preact/hooks";

import { isRefusal, Refused } from "../../api/http";
import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import type { Analysis } from "../../model/types";
import { squaresOf } from "../../model/reversi";
import type { Refusable } from "./Withheld";

/** Positions that are only stepped through are not asked about: a player has 60 a minute. */
const SETTLE_MS = 300;

export interface Weighed extends Refusable {
  analysis: Analysis | undefined;
  /** Searches the position again, for longer. It rejects if that is refused. */
  goDeeper: () => Promise<void>;
}

/** The values at the end of `path`. Nothing is asked while that is null. */
export function useValues(start: string | null, path: string | null, lines = false): Weighed {
  const key = `${start ?? ""}:${path ?? "none"}`;
  const [known, setKnown] = useState<Record<string, Analysis | undefined>>({});
  const [error, setError] = useState<unknown>(null);
  const [attempt, setAttempt] = useState(0);
  const agreed = useRef(false);
  const restUntil = useRef(0);
  const analysis = known[key];

  useEffect(() => {
    if (analysis || path === null) return;
    let wanted = true;
    const ask = async () => {
      const line = { start, moves: squaresOf(path), lines, give_up_rewards: agreed.current };
      agreed.current = false;
      try {
        const answer = await asPlayer(() => learning.analyse(line));
        setKnown((all) => ({ ...all, [key]: answer }));
        setError(null);
      } catch (failure) {
        const limited = failure instanceof Refused && isRefusal(failure, "rate_limited");
        if (limited) restUntil.current = performance.now() + 1000 * failure.retryAfter;
        if (wanted) setError(failure);
        if (wanted && limited) setAttempt((n) => n + 1);
      }
    };
    const timer = setTimeout(
      () => void ask(),
      Math.max(SETTLE_MS, restUntil.current - performance.now()),
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [analysis, key, start, path, lines, attempt]);

  const retry = () => {
    setError(null);
    setAttempt(attempt + 1);
  };
  const giveUpRewards = () => {
    agreed.current = true;
    retry();
  };
  const goDeeper = async () => {
    const line = {
      start,
      moves: squaresOf(path ?? ""),
      lines,
      deeper: (analysis?.deeper ?? 0) + 1,
    };
    const answer = await asPlayer(() => learning.analyse(line));
    setKnown((all) => ({ ...all, [key]: answer }));
  };
  return { analysis, error: analysis ? null : error, retry, giveUpRewards, goDeeper };
}
