import { useState } from "preact/hooks";

import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import type { Drill, DrillSummary } from "../../model/types";

export interface Recorded {
  /** Whether the first try was right. Null until there has been one. */
  right: boolean | null;
  /** The drill as the server has it after that. */
  kept: DrillSummary | null;
  error: unknown;
  /** Only the first counts. */
  note: (right: boolean) => void;
  sendAgain: () => void;
}

export function useRecord({ id, answers }: Drill): Recorded {
  const [right, setRight] = useState<boolean | null>(null);
  const [kept, setKept] = useState<DrillSummary | null>(null);
  const [error, setError] = useState<unknown>(null);
  const send = (right: boolean) => {
    setRight(right);
    setError(null);
    asPlayer(() => learning.answerDrill(id, { right, answers })).then(setKept, setError);
  };
  return {
    ...{ right, kept, error },
    note: (first) => right === null && send(first),
    sendAgain: () => send(Boolean(right)),
  };
}
