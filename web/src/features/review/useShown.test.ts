import { expect, test } from "vitest";

import { movesIn } from "./useShown";

test.each([
  ["?at=0", 0],
  ["?review&at=17", 17],
  ["?at=999", 60],
  ["?review", null],
  ["?at=", null],
  ["?at=-3", null],
  ["?at=1.5", null],
])("the address %s opens a game of 60 moves at %s", (search, moves) => {
  expect(movesIn(search, 60)).toBe(moves);
});
