import { storedSet } from "../ui/storedSet";

/** The puzzles solved in this browser. */
export const solved = storedSet("solved");
/** Those whose answer it has shown. */
export const revealed = storedSet("revealed");

export function rememberPlayedOut(id: string): void {
  if (!revealed.has(id)) solved.add(id);
}
