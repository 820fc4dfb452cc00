import type { Explanation } from "../../model/types";
import { type Ply, type Position, replay } from "../../model/reversi";

export type Which = "played" | "instead";

/** A place in one of an explanation's two lines, with the reason that is being checked. */
export interface Looking {
  which: Which;
  at: number;
  reason: number;
}

/** Where a line shows a reason, or else its first move. */
export function lookAt(explanation: Explanation, reason = 0, which: Which = "played"): Looking {
  return { which, reason, at: explanation.reasons[reason]?.[which].at ?? 1 };
}

export function pliesOf(before: Position, explanation: Explanation, which: Which): Ply[] {
  return replay(explanation[`${which}_line`], before);
}
