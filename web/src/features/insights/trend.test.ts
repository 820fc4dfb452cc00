import { expect, test } from "vitest";

import { trendOf } from "./trend";

const games = (...lost: number[]) =>
  lost.map((discs) => ({ name: "", games: 1, moves: 10, mistakes: 0, discs, at: 0 }));

test.each([
  [[40, 42, 38, 20, 22, 18], "better"],
  [[99, 20, 22, 18, 40, 42, 38], "worse"],
  [[60, 10, 50, 40, 5, 45], "level"],
  [[40, 42, 20, 22, 18], undefined],
])("losses of %j are %s", (lost, way) => {
  expect(trendOf(games(...lost))?.way).toBe(way);
});
