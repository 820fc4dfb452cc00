import { useEffect, useState } from "preact/hooks";

export interface Asked<Answer> {
  /** The latest answer. It stays while the next one loads, so that a page doesn't jump. */
  answer: Answer | null;
  error: unknown;
  loading: boolean;
  reload: () => void;
}

/** Asks the server, and again whenever `ask` is another function. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Asked<Answer> {
  const [state, setState] = useState({
    answer: null as Answer | null,
    error: null as unknown,
    loading: true,
  });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState(({ answer }) => ({ answer, error: null, loading: true }));
    ask().then(
      (answer) => wanted && setState({ answer, error: null, loading: false }),
      (error: unknown) => wanted && setState({ answer: null, error, loading: false }),
    );
    return () => void (wanted = false);
  }, [ask, attempt]);
  return { ...state, reload: () => setAttempt((n) => n + 1) };
}
