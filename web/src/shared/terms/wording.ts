/** A game's terms in a few words. */

import type { Clock, Opening, TimeControl } from "../../model/types";
import { text } from "../../text";

const FRACTIONS: Record<number, string> = { 30: "½", 45: "¾", 90: "1½" };

/** Minutes and seconds of increment, as in 3+2. */
export function clockName({ initial, increment }: Clock): string {
  return `${FRACTIONS[initial] ?? Number((initial / 60).toFixed(2))}+${increment}`;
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
