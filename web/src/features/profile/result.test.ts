import { expect, test } from "vitest";

import type { FinishedGame } from "../../model/types";
import { resultLine } from "./result";

const players = [
  { id: "me", name: "Ann", colour: "black" },
  { id: "me", name: "Bob", colour: "white" },
];

test.each([
  ["local", "white", "resigned", [30, 20], "Bob won by resignation"],
  ["local", "black", "resigned", [20, 30], "Ann won by resignation"],
  ["local", "white", "board", [11, 53], "Bob won 53–11"],
  ["local", null, "board", [32, 32], "Drawn 32–32"],
  ["online", "white", "board", [11, 53], "Lost 11–53"],
  ["ranked", "black", "timeout", [11, 20], "Won on time"],
])("Black's history words a %s game won by %s (%s)", (mode, winner, reason, counts, line) => {
  const [black, white] = counts;
  const game = { mode, players, discs: { black, white }, result: { winner, reason } };
  expect(resultLine(game as FinishedGame, "black")).toBe(line);
});
