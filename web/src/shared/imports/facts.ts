import type { ImportedGame } from "../../model/types";
import { controlName } from "../study/control";
import type { Facts } from "../study/link";
import { pageText } from "../../text/pages";

/** The event, the day, the time control, and a result that the board doesn't tell. */
export function factsOf({ event, date, result, time_control }: Facts): string {
  const outcome = result && result.reason !== "board" && pageText.importing.outcome(result);
  // GGF gives a date as 2003.12.15_12:33:18.MST, and PGN may know only the year.
  const day = date?.replace(/_.*|T\d\d:.*|\.\?\?.*/, "");
  return [event, day, controlName(time_control ?? ""), outcome].filter(Boolean).join(" · ");
}

/** What was in the files, or that they referred to, and was not read. */
export function leftOutOf(read: Pick<ImportedGame, "left_out">[]): string {
  const parts = new Set<string>(read.flatMap((each) => each.left_out));
  const notes = Object.entries(pageText.importing.unread);
  return notes.flatMap(([part, note]) => (parts.has(part) ? note : [])).join(" ");
}
