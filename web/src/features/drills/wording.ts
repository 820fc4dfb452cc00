import type { DrillSummary } from "../../model/types";
import { language } from "../../text/language";
import { pageText } from "../../text/pages";

const words = pageText.drills;
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function titleOf({ kind, name }: DrillSummary): string {
  return name ? pageText.study.opening(name) : words.kind[kind];
}

export function whenDue({ due_in: left }: DrillSummary): string {
  if (left === null) return words.fresh;
  if (left <= 0) return words.dueNow;
  const [unit, ms] = UNITS.find(([, ms]) => left >= 0.95 * ms) ?? UNITS[2];
  const wait = new Intl.RelativeTimeFormat(language).format(Math.round(left / ms) || 1, unit);
  return words.comesBack(wait);
}
