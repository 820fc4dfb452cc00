import { useCallback } from "preact/hooks";

import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import { COLOURS } from "../../model/reversi";

/** Positions that are only stepped through are not asked about. */
const SETTLE_MS = 120;
let latest = 0;

/** `source` is the API's, or a colour for the player's own games with it. */
export function useExplored(start: string | null, moves: string, source: string) {
  return useAnswer(
    useCallback(async () => {
      const turn = ++latest;
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      if (turn !== latest) throw new Error("overtaken by a later position");
      const colour = COLOURS.find((each) => each === source);
      const query = { moves, start: start ?? undefined, source: colour ? "mine" : source, colour };
      return { ...(await asPlayer(() => learning.explore(query))), path: moves, start };
    }, [start, moves, source]),
  );
}
