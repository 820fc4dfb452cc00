import { expect, test } from "vitest";

import { START } from "../../model/reversi";
import { flawOf, paint } from "./editing";

const withBlack = (...squares: string[]) =>
  squares.reduce((board, square) => paint(board, square, "black"), START.board);

test("a disc may be joined to the centre by a chain of any direction", () => {
  expect(flawOf(withBlack("a1", "b2", "c3"))).toBeNull();
  expect(flawOf(withBlack("a1", "b2"))).toEqual({ kind: "stray", square: "a1" });
});

test("a chain doesn't run off one edge and on at the other", () => {
  expect(flawOf(withBlack("f4", "g4", "h4", "a5"))).toEqual({ kind: "stray", square: "a5" });
});

test("a disc painted twice is gone, and the centre can't do without it", () => {
  expect(flawOf(withBlack("d4"))).toBeNull();
  expect(flawOf(withBlack("d4", "d4"))).toEqual({ kind: "vacant", square: "d4" });
});
