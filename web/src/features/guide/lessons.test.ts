import { expect, test } from "vitest";

import { START } from "../../model/reversi";
import { LESSONS, outcomeOf, whyIllegal } from "./lessons";

test("an illegal try is told apart by its cause", () => {
  const causes = ["d4", "a1", "e3", "c3", "d3"].map((square) => whyIllegal(START, square));
  expect(causes).toEqual(["occupied", "alone", "open", "open", null]);
});

test("a try is counted on the board", () => {
  expect(outcomeOf(LESSONS.lines, "f3")).toMatchObject({ lines: 3, flips: 4 });
  expect(outcomeOf(LESSONS.mobility, "d3")).toMatchObject({ flips: 4, choices: 11 });
  expect(outcomeOf(LESSONS.beside, "g2").reply).toBe("h1");
  expect(outcomeOf(LESSONS.counting, "c8")).toMatchObject({ choices: 0, black: 35, white: 29 });
});
