import type { Challenge, ColourChoice, Opening, TimeControl } from "../../model/types";

/** What a challenger chooses. */
export interface Wish extends TimeControl {
  opening: Opening;
  rated: boolean;
  colour: ColourChoice;
}

/** The same again. */
export function wishIn({ terms, opening, colour }: Challenge): Wish {
  const { turn_seconds, clock, days, pool } = terms;
  return { turn_seconds, clock, days, opening, colour, rated: pool !== null };
}
