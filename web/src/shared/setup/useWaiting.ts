import { useEffect, useState } from "preact/hooks";

import { isRefusal, type Refused } from "../../api/http";
import type { Level } from "../../model/types";

export interface Wish<Game> {
  ask: () => Promise<Game>;
  /** Against the computer: the level that is wanted, and how to settle for another. */
  level?: Level | null | undefined;
  settle: (level: Level) => void;
}

export const isNoPlace = (error: unknown): error is Refused =>
  isRefusal(error, "level_full") || isRefusal(error, "site_busy");

/** Asks for a new game, and offers to wait if there is no place for it. Null if they give up. */
export function useWaiting(): <Game>(wish: Wish<Game>) => Promise<Game | null> {
  const [page] = useState(() => new AbortController());
  useEffect(() => () => page.abort(), [page]);
  return (wish) =>
    wish.ask().catch(async (error: unknown) => {
      const dialog = isNoPlace(error) && (await import("./Waiting").catch(() => null));
      if (!dialog) throw error;
      return dialog.waitForPlace(wish, error, page.signal);
    });
}
