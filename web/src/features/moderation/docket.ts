import { signal } from "@preact/signals";
import { useCallback } from "preact/hooks";

import { type Asked, useAnswer } from "../../api/useAnswer";

/** Grows with each act that this tab sends. */
export const revision = signal(1);

/** Asks the server, and again after each act. */
export function useDocket<Answer>(ask: () => Promise<Answer>): Asked<Answer> {
  const seen = revision.value;
  return useAnswer(useCallback(() => Promise.resolve(seen).then(ask), [ask, seen]));
}
