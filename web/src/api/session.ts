import { signal } from "@preact/signals";

import { api, Refused } from "./http";
import type { Me } from "./types";

/** Who is playing, once the server has said. */
export const me = signal<Me | null>(null);

let session: Promise<Me> | null = null;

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

/** Makes a request that needs an identity, with a new one if the old has ended. */
export async function asPlayer<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  await identify();
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof Refused && error.problem.status === 401)) throw error;
    forgetSession();
    return identify().then(request);
  }
}

// Two tabs that open together would otherwise make a guest each. Plain http has no locks.
async function oneTabAtATime(ask: () => Promise<Me>): Promise<Me> {
  return "locks" in navigator ? await navigator.locks.request("session", ask) : ask();
}
