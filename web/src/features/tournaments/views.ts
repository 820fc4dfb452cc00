/** The views of a tournament's page, and the part of the tournament that each needs. */

import type { Part } from "../../api/tournaments";
import { isArena, type Tournament } from "../../model/tournament";

/** No more players than a socket can watch boards. */
export const PAGE = 50;
export const LOG_PAGE = 100;

const VIEWS = ["director", "standings", "rounds", "boards", "crosstable", "log"] as const;
export type View = (typeof VIEWS)[number];

export const isPaged = (view: View) => view !== "log" && view !== "director";

export function viewsOf(event: Tournament, isDirector: boolean): View[] {
  const has: Record<View, boolean> = {
    director: isDirector,
    standings: true,
    rounds: true,
    boards: !event.over_the_board && !event.finished,
    crosstable: !isArena(event),
    log: !event.official,
  };
  return VIEWS.filter((view) => has[view]);
}

export function viewNamed(name: string, among: readonly View[] = VIEWS): View {
  return among.find((each) => each === name) ?? "standings";
}

/** `looksBack` is for an address that names an earlier round. */
export function partFor(view: View, page: number, looksBack: boolean): Part {
  // One more than is shown tells whether there are earlier ones.
  if (view === "log") return { count: PAGE, last_rounds: 1, last_acts: page * LOG_PAGE + 1 };
  const rounds = view === "crosstable" || looksBack ? {} : { last_rounds: 1 };
  const players = isPaged(view) ? { skip: (page - 1) * PAGE, count: PAGE } : {};
  return { ...players, ...rounds, last_acts: 0 };
}

/** Whether what an earlier view left would show this one with gaps. */
export function lacks(had: Part, wanted: Part): boolean {
  return Boolean((had.last_rounds && !wanted.last_rounds) || (!had.last_acts && wanted.last_acts));
}
