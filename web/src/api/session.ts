import { signal } from "@preact/signals";

import { api, Refused } from "./http";
import type { Me } from "./types";

/** Who is playing, once the server has said. */
export const me = signal<Me | null>(null);

let session: Promise<Me> | null = null;
let otherTabs: BroadcastChannel | undefined;

/** The cookie's player, or a new guest. Asks the server once, and again only after a failure. */
export function identify(): Promise<Me> {
  session ??= oneTabAtATime(api.session).then(
    (player) => (me.value = player),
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

/** Brings `me` up to date. If that fails, the next request that needs an identity tries again. */
export async function refreshMe(): Promise<void> {
  forgetSession();
  await identify().catch(() => null);
}

export function followOtherTabs(): void {
  otherTabs = new BroadcastChannel("outflank.identity");
  otherTabs.onmessage = refreshMe;
}

/** Makes a request that changes who this browser is, and has every tab follow. */
export async function changeIdentity<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  const answer = await oneTabAtATime(request);
  otherTabs?.postMessage(null);
  await refreshMe();
  return answer;
}

/** Makes a request that needs an identity, with a new one if the old has ended. */
export async function asPlayer<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  await identify();
  try {
    return await request();
  } catch (error) {
    if (!hasEnded(error)) throw error;
    forgetSession();
    return identify().then(request);
  }
}

/** Whether a request failed because its session was over. */
export function hasEnded(error: unknown): boolean {
  return error instanceof Refused && error.problem.status === 401;
}

// Two tabs that ask together would otherwise overwrite each other's cookie. Plain http has no locks.
async function oneTabAtATime<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  return "locks" in navigator ? await navigator.locks.request("session", ask) : ask();
}
