import { useCallback, useEffect, useRef, useState } from "preact/hooks";

import type { Asked } from "./useAnswer";

export interface Fresh<Answer> extends Asked<Answer> {
  /** Resolves once it has been answered, or has failed. */
  refresh: () => Promise<void>;
  /** Takes in what another request's answer says. */
  show: (answer: Answer) => void;
}

/** Asks the server, and again `restMs` after each answer while in view. A failure keeps the last. */
export function useFresh<Answer>(ask: () => Promise<Answer>, restMs: number): Fresh<Answer> {
  const [state, setState] = useState({ answer: null as Answer | null, error: null as unknown });
  /** An answer that a later one has overtaken is dropped. */
  const turns = useRef({ asked: 0, shown: 0 }).current;

  const refresh = useCallback(async () => {
    const turn = ++turns.asked;
    const outcome = await ask().then(
      (answer) => ({ answer, error: null }),
      (error: unknown) => ({ error }),
    );
    if (turn < turns.shown) return;
    turns.shown = turn;
    setState((last) => ({ ...last, ...outcome }));
  }, [ask, turns]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const rest = () => {
      clearTimeout(timer);
      if (wanted) timer = setTimeout(round, restMs);
    };
    const round = () => document.hidden || void refresh().then(rest);
    void refresh().then(rest);
    addEventListener("visibilitychange", round);
    return () => {
      wanted = false;
      clearTimeout(timer);
      removeEventListener("visibilitychange", round);
    };
  }, [refresh, restMs]);

  const show = (answer: Answer) => {
    turns.shown = ++turns.asked;
    setState({ answer, error: null });
  };
  const loading = !state.answer && !state.error;
  return { ...state, loading, refresh, show, reload: () => void refresh() };
}
