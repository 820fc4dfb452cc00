import { expect, test } from "vitest";

import { squareAfterKey } from "./keys";

test.each([
  ["d4", "ArrowUp", "d3"],
  ["d4", "ArrowRight", "e4"],
  ["h4", "ArrowRight", "h4"],
  ["a1", "ArrowUp", "a1"],
  ["d4", "Home", "a4"],
  ["d4", "PageDown", "d8"],
  ["d4", "Tab", undefined],
])("from %s, %s leads to %s", (from, key, to) => {
  expect(squareAfterKey(from, key)).toBe(to);
});
