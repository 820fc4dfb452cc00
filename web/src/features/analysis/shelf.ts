/** The last import and the place in its list. A tab keeps them through other pages and reloads. */

import { signal } from "@preact/signals";

import type { Imported } from "../../model/types";
import type { Search } from "./GameList";

const GAMES = "outflank.imported";
const SEARCH = "outflank.imported.search";
const WHOLE_LIST: Search = { words: "", page: 1 };

export const imported = signal<Imported | null>(null);
export const search = signal(WHOLE_LIST);

export async function shelve(found: Imported): Promise<void> {
  imported.value = found;
  store(GAMES, null);
  look(WHOLE_LIST);
  // A year of games fits in a tab's storage only when it is packed.
  const packed = await pack(JSON.stringify(found)).catch(() => null);
  if (imported.peek() === found) store(GAMES, packed);
}

export function look(next: Search): void {
  search.value = next;
  store(SEARCH, JSON.stringify(next));
}

/** After a reload. */
export async function recall(): Promise<void> {
  try {
    const [packed, place] = [sessionStorage.getItem(GAMES), sessionStorage.getItem(SEARCH)];
    if (!packed || imported.peek()) return;
    const found = JSON.parse(await unpack(packed)) as Imported;
    if (imported.peek()) return;
    imported.value = found;
    search.value = place ? (JSON.parse(place) as Search) : WHOLE_LIST;
  } catch {
    // Storage is blocked, so nothing was kept.
  }
}

function store(key: string, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, value);
  } catch {
    // Storage is blocked or full. The list then lasts until a reload.
  }
}

/** Gzip, with a character for each byte. */
async function pack(json: string): Promise<string> {
  const packing = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const unpacking = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacking).text();
}
