/** Carries a search over a reload of its tab, and over nothing else. */

import type { LiveWish } from "../../api/notices";
import { withStorage } from "../../model/preference";

export interface Seeking {
  wish: LiveWish;
  seekerId: string;
}

const KEY = "outflank.search";
/** After a longer gap the player may have gone. Some browsers call a restored tab a reload, too. */
const LONGEST_GAP_MS = 30_000;

let interrupted = withStorage(() => {
  const stored = sessionStorage.getItem(KEY);
  // A tab that is opened from this one gets a copy of its storage.
  sessionStorage.removeItem(KEY);
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return stored && load?.type === "reload"
    ? (JSON.parse(stored) as Seeking & { at: number })
    : null;
});

/** For a page that is going, with the search that it was running. */
export function keepForReload(running: Seeking | null): void {
  const kept = running ? { ...running, at: Date.now() } : interrupted;
  withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));
}

export const wasInterrupted = () => interrupted !== null;

/** The search that this page's load cut short. It is given only once. */
export function takeInterrupted(): Seeking | null {
  const taken = interrupted;
  interrupted = null;
  return taken && Date.now() < taken.at + LONGEST_GAP_MS ? taken : null;
}
