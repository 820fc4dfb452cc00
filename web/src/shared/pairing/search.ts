/** This tab's search for an opponent. It can outlast the page on which it began, and a reload. */

import { effect, signal } from "@preact/signals";

import { explain, isRefusal, type Refused } from "../../api/http";
import { type LiveWish, seek } from "../../api/notices";
import { ended, hasEnded, identify, me } from "../../api/session";
import type { Waiting } from "../../model/types";
import { toast } from "../ui/Messages";
import { playSound } from "../ui/sound";
import { keepForReload, takeInterrupted } from "./interrupted";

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
  onLiveGame?(): void;
}

export const search = signal<Search | null>(null);
/** When this tab last gave up a search, by `Date.now()`. */
export let searchEndedAt = 0;

/** A player has one place, so any tab that takes or gives it up tells the others. */
const otherTabs = new BroadcastChannel("outflank.search");
otherTabs.onmessage = stopHere;
let end: (() => void) | null = null;

addEventListener("pagehide", () => {
  const [wish, seekerId] = [search.peek()?.wish, me.peek()?.id];
  keepForReload(wish && seekerId ? { wish, seekerId } : null);
});

export function addressOf({ pool, rated }: LiveWish): string {
  return `/seek?pool=${pool}${rated ? "" : "&casual"}`;
}

/** A game takes the place of the search's page, so that Back doesn't lead to that. */
export function enterBy(route: (address: string, replace: boolean) => void): Listener["onPaired"] {
  return (roomId) => route(`/r/${roomId}`, location.pathname === "/seek");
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
      listener.onLiveGame?.();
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
    searchEndedAt = Date.now();
    stopWatching();
    leave();
  }
  end = finish;
  show({});
}

/** Once the player is known, goes on with their search if a reload cut one short. */
export async function resumeSearch(listener: Listener): Promise<void> {
  const { id } = await identify();
  const interrupted = takeInterrupted();
  if (interrupted?.seekerId === id) startSearch(interrupted.wish, listener);
}

export function stopSearch(): void {
  otherTabs.postMessage(null);
  stopHere();
}

function stopHere(): void {
  takeInterrupted();
  end?.();
}
