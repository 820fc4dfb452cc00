import { signal } from "@preact/signals";

import { withStorage } from "../ui/preference";

const KEY = "outflank.solved";
const stored = () => withStorage((storage) => storage.getItem(KEY))?.split(" ") ?? [];

/** The ids of the puzzles solved in this browser. */
export const solved = signal(new Set(stored()));

export function rememberSolved(id: string): void {
  // Another tab may have solved some meanwhile.
  solved.value = new Set([...stored(), ...solved.value, id]);
  withStorage((storage) => storage.setItem(KEY, [...solved.value].join(" ")));
}
