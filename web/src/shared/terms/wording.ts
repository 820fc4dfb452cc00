/** A game's terms in a few words. */

import type { Clock, Opening, Terms, TimeControl } from "../../model/types";
import { text } from "../../text";

const FRACTIONS: Record<number, string> = { 30: "½", 45: "¾", 90: "1½" };

/** Minutes and seconds of increment, as in 3+2. */
export function clockName({ initial, increment }: Clock): string {
  return `${FRACTIONS[initial] ?? Number((initial / 60).toFixed(2))}+${increment}`;
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Roughly, in the largest unit of which there are at least two. */
export function spanName(ms: number): string {
  const [minutes, { span }] = [ms / 60_000, text.game];
  if (minutes >= 2 * 24 * 60) return span.days(Math.round(minutes / 24 / 60));
  return minutes >= 120 ? span.hours(Math.round(minutes / 60)) : span.minutes(Math.floor(minutes));
}

export function timeName({ turn_seconds, clock, days }: TimeControl): string {
  if (clock) return clockName(clock);
  if (days) return text.terms.perMove(days);
  return turn_seconds ? text.terms.perTurn(turn_seconds) : text.terms.kind.none;
}

/** Null for the usual start. */
export function openingName(opening: Opening): string | null {
  return opening && (opening === "xot" ? text.terms.xot : text.terms.fromPosition);
}

/** As in "Rated · 5+0 · XOT". */
export function termsLine(terms: Terms): string {
  const kind = terms.pool ? text.terms.rated : text.terms.casual;
  return [kind, timeName(terms), ...(terms.xot ? [text.terms.xot] : [])].join(" · ");
}
