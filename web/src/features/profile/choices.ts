/** What a history is filtered by. It lives in the address, so that Back and a link keep it. */

import { type GameFilter, POOLS } from "../../model/types";

const DAY = /^\d{4,6}-\d\d-\d\d$/;
const PATTERNS = {
  opponent: /^([a-z2-7]{16}|computer)$/,
  result: /^(win|loss|draw)$/,
  colour: /^(black|white)$/,
  pool: new RegExp(`^(${POOLS.join("|")}|none)$`),
  since: DAY,
  until: DAY,
};
const LATEST = 10 ** 14;

export type Choices = Partial<Record<keyof typeof PATTERNS, string>>;

/** Whatever else the address holds is left out. */
export function choicesIn(query: Record<string, string | undefined>): Choices {
  const valid = Object.entries(PATTERNS).filter(([name, it]) => it.test(query[name] ?? ""));
  return Object.fromEntries(valid.map(([name]) => [name, query[name]]));
}

/** Days are the viewer's own, as the list shows them. A year may be half typed. */
export function filterOf({ since, until, ...rest }: Choices): GameFilter {
  const from = since ? midnight(since, 0) : 0;
  return {
    ...(rest as GameFilter),
    ...(since && { since: from }),
    ...(until && { until: Math.max(midnight(until, 1), from + 1) }),
  };
}

function midnight(date: string, daysLater: number): number {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  const at = new Date(2000, 0, 1).setFullYear(year, month - 1, day + daysLater);
  return Math.min(Math.max(at, 0) || 0, LATEST);
}
