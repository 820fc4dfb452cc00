/** The player's own socket. It is open while a page in view listens, or while they wait for a game. */

import { signal } from "@preact/signals";

import { text } from "../text";
import { mayBeCalled } from "./entered";
import { Refused } from "./http";
import { Line } from "./line";
import type { Schemas, Waiting } from "../model/types";

type Frame = Schemas["MyServerFrame"];

export type LiveWish = Required<Omit<Schemas["Seek"], "type">>;

interface Seeker {
  onWaiting(waiting: Waiting | null): void;
  /** After each of these two, another try follows by itself. */
  onRefusal(refusal: Refused): void;
  onCutOff(why: string): void;
  onPaired(roomId: string): void;
}

/** The frames after which what is known of each may be out of date. */
const OUTDATED_BY: Record<"rooms" | "profile" | "challenges" | "missed", Frame["type"][]> = {
  rooms: ["catch_up", "paired", "your_turn", "room_changed"],
  missed: ["catch_up"],
  profile: ["catch_up", "profile_changed"],
  challenges: ["catch_up", "challenged", "challenge_ended"],
};
/** However fast a game goes on another device, a listener is called no more often than this. */
const REST_MS = 1000;

/** The page shows a live game of theirs against people, which nothing may interrupt. */
export const inLiveGame = signal(false);
/** The room of the last such game that this tab showed, until it is known to be over. */
export const lastLiveRoom = signal<string | null>(null);

const listeners = new Set<(frame: Frame) => void>();
/** One who has stopped stays until the server agrees, since a game may have begun just then. */
let seeking: { seeker: Seeker; wish: LiveWish; stopped: boolean } | null = null;
/** How many wait for a game in another way, and so must be there even behind another tab. */
let waiters = 0;

const line = new Line<Frame, Schemas["MyClientFrame"]>("/me/live", {
  onFrame(frame) {
    if (frame.type === "pong") line.pings.answered(frame.now);
    if (frame.type === "catch_up" && !line.isOpen) {
      line.establish();
      if (seeking)
        line.transmit(
          seeking.stopped ? { type: "stop_seeking" } : { type: "seek", ...seeking.wish },
        );
    }
    // They may have entered it on another device.
    if (frame.type === "paired" && frame.tournament && !frame.correspondence)
      mayBeCalled.value = true;
    tellSeeker(frame);
    for (const listener of listeners) listener(frame);
  },
  onDown(trouble, reason) {
    if (trouble !== "signed_out") seeking?.seeker.onCutOff(reason ?? text.room.unreachable);
  },
  onDoubt: () => seeking?.seeker.onCutOff(text.room.unreachable),
});

/** Calls `refresh` whenever there may be news of `subject`, until the answer is called. */
export function onNews(subject: keyof typeof OUTDATED_BY, refresh: () => void): () => void {
  let rest: ReturnType<typeof setTimeout> | undefined;
  let isOwed = false;
  const pay = () => {
    rest = isOwed ? setTimeout(pay, REST_MS) : undefined;
    if (isOwed) refresh();
    isOwed = false;
  };
  const listener = ({ type }: Frame) => {
    isOwed ||= OUTDATED_BY[subject].includes(type);
    if (rest === undefined) pay();
  };
  listeners.add(listener);
  openOrClose();
  return () => {
    clearTimeout(rest);
    listeners.delete(listener);
    openOrClose();
  };
}

/** Keeps the player online, and tells of any game that they are given, until the answer is called. */
export function awaitGame(onPaired: (roomId: string) => void): () => void {
  const listener = (frame: Frame) => frame.type === "paired" && onPaired(frame.room);
  listeners.add(listener);
  waiters++;
  openOrClose();
  return () => {
    if (listeners.delete(listener)) waiters--;
    openOrClose();
  };
}

/** Holds a place in a queue, until the answer is called. */
export function seek(wish: LiveWish, seeker: Seeker): () => void {
  const own = { seeker, wish, stopped: false };
  seeking = own;
  openOrClose();
  line.transmit({ type: "seek", ...wish });
  return () => {
    own.stopped = true;
    if (seeking === own) line.transmit({ type: "stop_seeking" });
  };
}

function tellSeeker(frame: Frame): void {
  if (!seeking || (frame.type === "paired" && frame.correspondence)) return;
  const { seeker, stopped } = seeking;
  const isOut = frame.type === "refusal" || (frame.type === "queue" && !frame.waiting);
  const isReplaced = frame.type === "refusal" && frame.problem.code === "seeking_elsewhere";
  if (frame.type === "paired" || isReplaced || (stopped && isOut)) {
    seeking = null;
    openOrClose();
  }
  if (frame.type === "paired") seeker.onPaired(frame.room);
  else if (frame.type === "queue") seeker.onWaiting(frame.waiting);
  else if (frame.type === "refusal")
    seeker.onRefusal(new Refused(frame.problem, frame.retry_after ?? 0));
}

function openOrClose(): void {
  addEventListener("visibilitychange", openOrClose);
  line.pings.setEager(seeking !== null);
  if (seeking || waiters > 0 || (listeners.size > 0 && !document.hidden)) line.open();
  else line.close();
}
