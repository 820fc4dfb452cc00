/** The viewer's open challenges. Every page follows them, so the other calls are in `meeting.ts`. */

import { signal } from "@preact/signals";

import type { Challenge } from "../model/types";
import { client, dataOf } from "./http";
import { withKnownWords } from "./newer";
import { hasEnded } from "./session";

const RETRY_MS = 5000;

/** Those that they made or received, the newest first. */
export const openChallenges = signal<Challenge[]>([]);

/** Grows with each word on them, so that an answer that was overtaken is dropped. */
let version = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

export async function refreshChallenges(): Promise<void> {
  const asked = ++version;
  clearTimeout(retry);
  try {
    const { challenges } = withKnownWords(await dataOf(client.GET("/challenges")));
    if (asked === version) openChallenges.value = challenges;
  } catch (error) {
    // A new session brings its own news.
    if (asked === version && !hasEnded(error)) {
      retry = setTimeout(() => void refreshChallenges(), RETRY_MS);
    }
  }
}
