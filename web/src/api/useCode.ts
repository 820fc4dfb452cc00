import { useCallback, useEffect } from "preact/hooks";

import { useAnswer } from "./useAnswer";

const RETRY_MS = 3000;

/** A module that is fetched once it is wanted, and again until it comes. */
export function useCode<Module>(isWanted: boolean, load: () => Promise<Module>): Module | null {
  const { answer, error, reload } = useAnswer(
    useCallback(async () => (isWanted ? load() : null), [isWanted, load]),
  );
  useEffect(() => {
    const timer = error ? setTimeout(reload, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [error, reload]);
  return answer;
}
