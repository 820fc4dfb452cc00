import type { Value } from "../../model/types";

/** The coach's own. An estimate can be out, so it has to say more. */
const MISTAKE_DISCS = { exact: 3.5, estimated: 5.5 };

export interface Judged {
  grade: "best" | "good" | "mistake";
  loss: number;
  value: Value;
}

export function judge(values: readonly Value[], square: string): Judged | undefined {
  const [best, value] = [values[0], values.find((each) => each.square === square)];
  if (!best || !value) return undefined;
  const loss = Math.round(10 * (best.score - value.score)) / 10;
  const changesResult = value.exact && Math.sign(best.score) !== Math.sign(value.score);
  const isMistake = changesResult || loss >= MISTAKE_DISCS[value.exact ? "exact" : "estimated"];
  return { grade: isMistake ? "mistake" : Math.round(loss) ? "good" : "best", loss, value };
}
