/** A page that stays open through an upgrade gets answers with words that it has never heard. */

import { text } from "../text";

const words = (table: object, ...more: string[]) => new Set([...Object.keys(table), ...more]);
const REASONS = words(text.outcome.forfeit, "board", "void");

/** By field. Each has a meaning, and a sentence, for `unknown`. */
const KNOWN = new Map([
  ["colours", words(text.settings.coloursChoice)],
  ["level", words(text.level)],
  ["mode", words(text.modes)],
  ["out", REASONS],
  ["pool", words(text.terms.pool)],
  ["reason", REASONS],
  ["withheld", words(text.earned.withheld)],
]);

function tolerate(field: string, value: unknown): unknown {
  if (typeof value === "string") return KNOWN.get(field)?.has(value) === false ? "unknown" : value;
  if (!Array.isArray(value)) return value;
  if (field === "achievements") return value.filter((id: string) => id in text.achievement);
  if (field !== "remarks") return value;
  return value.filter(({ phrase }: { phrase: string }) => phrase in text.phrase);
}

/** Treats an answer as a gateway treats a newer service's: a word becomes `unknown`, or goes. */
export function withKnownWords<Answer>(answer: Answer): Answer {
  if (typeof answer !== "object" || answer === null) return answer;
  if (Array.isArray(answer)) return answer.map(withKnownWords) as Answer;
  const fields = Object.entries(answer).map(([key, value]) => [
    key,
    // A moderator's `reason` is their own words.
    key === "messages" ? (value as unknown) : withKnownWords(tolerate(key, value)),
  ]);
  return Object.fromEntries(fields) as Answer;
}
