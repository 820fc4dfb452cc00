/** A director's changes to a round. Whoever is in no pair sits it out. */

/** Black and White, or a player and null for a bye. */
import type { Tournament } from "../../../model/tournament";

export type Pair = [string, string | null];

const byesLast = (pairs: Pair[]) => [...pairs].sort((a, b) => Number(!a[1]) - Number(!b[1]));

/** Each takes the other's place, which may be none. */
export function swap(pairs: Pair[], one: string, other: string): Pair[] {
  const swapped = (id: string) => (id === one ? other : id === other ? one : id);
  return pairs.map(([black, white]) => [swapped(black), white && swapped(white)]);
}

/** Against whoever has a bye, or else with a bye. */
export function seat(pairs: Pair[], id: string): Pair[] {
  const free = pairs.find(([, white]) => !white);
  if (!free) return [...pairs, [id, null]];
  return byesLast(pairs.map((pair) => (pair === free ? [free[0], id] : pair)));
}

/** Whoever has a bye takes their place. If nobody has, their opponent gets one. */
export function sitOut(pairs: Pair[], id: string): Pair[] {
  const own = pairs.find((pair) => pair.includes(id));
  const others = pairs.filter((pair) => pair !== own);
  const opponent = own?.find((each) => each !== id);
  if (!opponent) return others;
  const free = pairs.find(([, white]) => !white);
  return free
    ? swap(
        pairs.filter((pair) => pair !== free),
        id,
        free[0],
      )
    : seat(others, opponent);
}

export function giveBye(pairs: Pair[], id: string): Pair[] {
  return [...sitOut(pairs, id), [id, null]];
}

/** The next round's pairs, with a seat for whoever entered or lost their opponent after the director changed it. */
export function draftOf({ next_round, standings }: Tournament): {
  pairs: Pair[];
  hasLate: boolean;
} {
  const { pairings = [], resting = [] } = next_round ?? {};
  const drawn = pairings.map(({ black, white }): Pair => [black, white]);
  const placed = new Set([...drawn.flat(), ...resting]);
  const late = standings.filter((it) => it.status === "playing" && !placed.has(it.entrant));
  return {
    pairs: late.reduce((all, each) => seat(all, each.entrant), drawn),
    hasLate: late.length > 0,
  };
}
