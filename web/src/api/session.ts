/** Who is playing. Only a choice of the player's own, or a notice, ever changes that. */

import { signal } from "@preact/signals";

import { withStorage } from "../model/preference";
import { api } from "./calls";
import { isRefusal, onUnknownToken, Refused } from "./http";
import type { Me, Person, Problem } from "../model/types";

/** Who is playing, once the server has said. It stays while their session is `ended`. */
export const me = signal<Me | null>(null);
/** The server doesn't know this browser's token, and the player has yet to choose what to do. */
export const ended = signal(false);
/** Set while it has `ended` because they are banned, or their network can have no new guests. */
export const shutOut = signal<Problem | null>(null);
/** Set when the account that they tried to sign in to is banned. They are who they were. */
export const turnedAway = signal<Problem | null>(null);
/** Set when `me` became somebody else through nothing that was done in this tab. */
export const replaced = signal<{ before: Person; after: Person } | null>(null);

const LAST_PLAYER = "outflank.player";
const CHANGING = "changing";
/** A tab may be closed in mid-change. */
const CHANGE_MS = 10_000;

let session: Promise<Me> | null = null;
let nextPlayer: Promise<Me> | null = null;
let announcePlayer: ((player: Me) => void) | undefined;
/** Grows with each word on `me`, so that an answer that was overtaken is dropped. */
let version = 0;
let otherTabs: BroadcastChannel | undefined;
let endWait: (() => void) | undefined;
let turn: Promise<unknown> = Promise.resolve();

/**
 * The cookie's player, or on a first visit a new guest. Asks the server once, and again only after a
 * failure. If the session has ended, it waits until the player is somebody again.
 */
export function identify(): Promise<Me> {
  if (ended.peek()) return whenSomebody();
  session ??= resume().then(
    (player) => player ?? whenSomebody(),
    (error: unknown) => {
      session = null;
      throw error;
    },
  );
  return session;
}

/** Makes the next `identify` ask the server again. */
export function forgetSession(): void {
  session = null;
}

/** Brings `me` up to date, if the server can be reached. It waits as `identify` does. */
export async function refreshMe(): Promise<void> {
  const asked = ++version;
  try {
    if (ended.peek()) await resume();
    else if (session && me.peek()) {
      // News of a sign-out can come before its answer, and the new cookie.
      await inTurn(() => Promise.resolve());
      const player = await api.me();
      if (player.id !== me.peek()?.id) forgetSession();
      else if (asked === version) show(player);
    }
    await identify();
  } catch {
    // What is shown stays, and the next request that needs an identity tries again.
  }
}

/** Takes in what an answer says of `me`. */
export function amendMe(changes: Partial<Me>): void {
  const player = me.peek();
  if (player) show({ ...player, ...changes });
}

/** Keeps `me` true to what happens in other tabs, on other devices and on the server. */
export function followSession(): void {
  otherTabs = new BroadcastChannel("outflank.identity");
  otherTabs.onmessage = ({ data }) => (data === CHANGING ? awaitOtherTab() : hearOtherTab());
  onUnknownToken(askAgain);
  for (const event of ["focus", "visibilitychange", "online"]) {
    addEventListener(event, () => document.hidden || void refreshMe());
  }
}

/** Makes a request after which this browser is somebody else, and has every tab follow. */
export function changeIdentity<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  return inTurn(async () => {
    otherTabs?.postMessage(CHANGING);
    try {
      const answer = await request();
      await api.session({}).then(become, becomeNobody);
      return answer;
    } catch (error) {
      void refreshMe(); // it may have been only the answer that was lost
      throw error;
    } finally {
      otherTabs?.postMessage(null);
    }
  });
}

/** Makes a request that changes the player's name or kind, and has every tab follow. */
export async function changeProfile<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  try {
    return await request();
  } finally {
    otherTabs?.postMessage(null);
    void refreshMe();
  }
}

/** Makes a request that needs an identity. If that has ended, it waits for the next one. */
export async function asPlayer<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  await identify();
  try {
    return await request();
  } catch (error) {
    if (!hasEnded(error)) throw error;
    return identify().then(request);
  }
}

/** Whether a request failed because its session was over. */
export function hasEnded(error: unknown): boolean {
  return error instanceof Refused && error.problem.status === 401;
}

/** Who was playing here last, in this visit or an earlier one. */
export function lastPlayer(): Person | null {
  return me.value ?? storedPlayer();
}

/** Where there are no locks: in mid-change, this tab would find that its session has ended. */
function awaitOtherTab(): void {
  endWait?.();
  const over = new Promise<void>((resolve) => setTimeout((endWait = resolve), CHANGE_MS));
  turn = turn.then(() => over);
}

function hearOtherTab(): void {
  endWait?.();
  askAgain();
}

function askAgain(): void {
  forgetSession();
  void refreshMe();
}

/** Null if the session has ended. */
function resume(): Promise<Me | null> {
  return inTurn(async () => {
    const before = me.peek() ?? storedPlayer();
    try {
      const after = await api.session({ new_guest: before ? "never" : "if_no_cookie" });
      become(after);
      if (before && before.id !== after.id) replaced.value = { before, after };
      return after;
    } catch (error) {
      if (!hasEnded(error) && !isRefusal(error, "network_barred")) throw error;
      const { problem } = error as Refused;
      shutOut.value = problem.ban || problem.status !== 401 ? problem : null;
      ended.value = true;
      return null;
    }
  });
}

function become(player: Me): void {
  session = Promise.resolve(player);
  ended.value = false;
  shutOut.value = null;
  show(player);
  announcePlayer?.(player);
  nextPlayer = null;
}

/** The change was made, but the server hasn't said who this browser now is. */
function becomeNobody(): void {
  withStorage((storage) => storage.removeItem(LAST_PLAYER));
  session = null;
  ended.value = false;
  shutOut.value = null;
  me.value = null;
  void refreshMe();
}

function whenSomebody(): Promise<Me> {
  return (nextPlayer ??= new Promise((resolve) => (announcePlayer = resolve)));
}

function show(player: Me): void {
  version++;
  if (JSON.stringify(player) === JSON.stringify(me.peek())) return;
  const { id, name, guest, bot, deleted } = player;
  const stored = JSON.stringify({ id, name, guest, bot, deleted } satisfies Person);
  withStorage((storage) => storage.setItem(LAST_PLAYER, stored));
  me.value = player;
}

function storedPlayer(): Person | null {
  return withStorage((storage) => JSON.parse(storage.getItem(LAST_PLAYER) ?? "null") as Person);
}

// Two requests at once would overwrite each other's cookie. Plain http has no locks across tabs.
async function inTurn<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  if ("locks" in navigator) return await navigator.locks.request("session", ask);
  const answer = turn.then(ask);
  turn = answer.catch(() => null);
  return answer;
}
