import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** Shown over whatever page is open, so that nobody leaves a game to sign up. */
export const entryDialog = signal<VNode | null>(null);

export function closeEntry(): void {
  entryDialog.value = null;
}
