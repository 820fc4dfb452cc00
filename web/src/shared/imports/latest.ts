/** The import that the dialog lists, and the place in it. A tab keeps them through reloads. */

import { signal } from "@preact/signals";

import type { Search } from "../../api/collections";
import type { ImportedGame } from "../../model/types";

const KEY = "outflank.latest-import";
const WHOLE_LIST: Search = { search: "", page: 1 };

/** Games that the server would not keep are here alone, and last until a reload. */
export type Import = { id: string; wasKept?: boolean } | { games: ImportedGame[]; whyNot: string };

const before = recall();
export const latest = signal<Import | null>(before && { id: before.id });
export const place = signal(before?.place ?? WHOLE_LIST);

export function show(next: Import | null): void {
  latest.value = next;
  look(WHOLE_LIST);
}

export function look(next: Search): void {
  place.value = next;
  const shown = latest.peek();
  try {
    if (!shown || !("id" in shown)) sessionStorage.removeItem(KEY);
    else sessionStorage.setItem(KEY, JSON.stringify({ id: shown.id, place: next }));
  } catch {
    // Storage is blocked. The collection is still on its own page.
  }
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") as {
      id: string;
      place: Search;
    } | null;
  } catch {
    return null;
  }
}
