import { expect, test } from "vitest";

import { judge } from "./judging";

test.each([
  [8.2, 2.7, false, "mistake"],
  [8.2, 2.8, false, "good"],
  [1, -1, false, "good"],
  [1, 0.7, false, "best"],
  [10, 6, true, "mistake"],
  [10, 8, true, "good"],
  [2, 0, true, "mistake"],
])("from %d to %d, exact: %s, is %s", (best, played, exact, grade) => {
  const values = [
    { square: "a1", score: best, exact },
    { square: "b2", score: played, exact },
  ];
  expect(judge(values, "b2")?.grade).toBe(grade);
});
