import { useCallback, useEffect } from "preact/hooks";

import { mayBeCalled } from "../api/entered";
import { ended, me } from "../api/session";
import { useAnswer } from "../api/useAnswer";

const RETRY_MS = 3000;

/** Calls to a tournament's board. Their code is fetched for those who have entered one. */
export function Calls() {
  const [isWanted, viewer] = [mayBeCalled.value, !ended.value && me.value?.id];
  const { answer, error, reload } = useAnswer(
    useCallback(async () => (isWanted ? import("../shared/tournaments/Usher") : null), [isWanted]),
  );
  useEffect(() => {
    const timer = error ? setTimeout(reload, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [error, reload]);
  return answer && viewer ? <answer.Usher key={viewer} viewer={viewer} /> : null;
}
