/** This tab's search for an opponent. It can outlast the page on which it began. */

import { effect, signal } from "@preact/signals";

import { explain, isRefusal, type Refused } from "../../api/http";
import { type LiveWish, seek } from "../../api/notices";
import { ended, hasEnded, me } from "../../api/session";
import type { Waiting } from "../../model/types";
import { toast } from "../ui/Messages";
import { playSound } from "../ui/sound";

export interface Search {
  wish: LiveWish;
  waiting: Waiting | null;
  /** Why the last try failed. The next one follows by itself. */
  problem: string | null;
  /** The seconds that a dodger must still wait, or 0. */
  penalty: number;
}

interface Listener {
  onPaired(roomId: string): void;
  onLiveGame(): void;
}

export const search = signal<Search | null>(null);

/** A player has one place, so any tab that takes or gives it up tells the others. */
const otherTabs = new BroadcastChannel("outflank.search");
otherTabs.onmessage = () => end?.();
let end: (() => void) | null = null;

export function addressOf({ pool, rated }: LiveWish): string {
  return `/seek?pool=${pool}${rated ? "" : "&casual"}`;
}

export function startSearch(wish: LiveWish, listener: Listener): void {
  stopSearch();
  const seekerId = me.peek()?.id;
  const show = (news: Partial<Search>) => {
    if (end === finish) search.value = { wish, waiting: null, problem: null, penalty: 0, ...news };
  };
  const onRefusal = (refusal: Refused) => {
    if (isRefusal(refusal, "dodging")) show({ penalty: refusal.retryAfter });
    else if (isRefusal(refusal, "in_live_game") && end === finish) {
      finish();
      listener.onLiveGame();
    } else if (isRefusal(refusal, "seeking_elsewhere") && end === finish) {
      finish();
      toast(explain(refusal));
    } else if (!hasEnded(refusal)) show({ problem: explain(refusal) });
  };
  const leave = seek(wish, {
    onWaiting: (waiting) => show({ waiting }),
    onCutOff: (problem) => show({ problem }),
    onRefusal,
    // Also just after the search has ended, if that came too late.
    onPaired(roomId) {
      playSound("attention");
      listener.onPaired(roomId);
      if (end === finish) finish();
    },
  });
  // Nobody is put in a game that somebody else asked for.
  const stopWatching = effect(() => {
    if (ended.value || me.value?.id !== seekerId) queueMicrotask(() => end === finish && finish());
  });
  function finish(): void {
    end = null;
    search.value = null;
    stopWatching();
    leave();
  }
  end = finish;
  show({});
}

export function stopSearch(): void {
  otherTabs.postMessage(null);
  end?.();
}
