/** A tournament in a few words. */

import { explain, Refused } from "../../api/http";
import type { Summary } from "../../model/tournament";
import { text } from "../../text";
import { mentionText as words } from "../../text/mentions";
import { livePoolOf } from "../pairing/pools";
import { openingName, timeName } from "../terms/wording";

export function titleOf({ official, name, terms }: Summary): string {
  return official ? words.official(text.terms.pool[livePoolOf(terms) ?? "correspondence"]) : name;
}

/** As in "Swiss · 5 rounds · 5+0 · Rated". */
export function formatLine(event: Summary): string {
  const { double, minutes, planned_rounds, terms } = event;
  return [
    double ? words.doubleRoundRobin : words.system[event.system],
    minutes ? text.terms.minutes(minutes) : planned_rounds && words.rounds(planned_rounds),
    event.over_the_board ? words.realBoards : timeName(terms),
    openingName(event.opening),
    terms.pool && text.terms.rated,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function stageOf(event: Summary): string {
  if (event.state === "finished" || event.state === "closing") return words[event.state];
  if (event.paused) return words.paused;
  if (event.state === "open") return words.open;
  return event.round ? words.roundOf(event.round, event.planned_rounds) : words.running;
}

export interface Awaited {
  label: string;
  at: number;
  /** In place of a countdown that has run out. */
  overdue?: string;
}

/** Its start or an arena's end, if time alone will bring that. */
export function awaitedBy({ state, paused, starts_at, ends_at }: Summary): Awaited | null {
  if (paused) return null;
  if (state === "open" && starts_at)
    return { label: words.startsIn, at: starts_at, overdue: words.starting };
  return state === "running" && ends_at ? { label: words.endsIn, at: ends_at } : null;
}

export function explainOrder(error: unknown): string {
  const own = error instanceof Refused ? words.refusals[error.problem.code] : undefined;
  return own ?? explain(error);
}
