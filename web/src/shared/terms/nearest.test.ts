import { expect, test } from "vitest";

import { nearestPool } from "./nearest";

const NONE = { turn_seconds: null, clock: null, days: null };
const onClock = (initial: number, increment: number) =>
  nearestPool({ ...NONE, clock: { initial, increment } }, null);

test("a clock counts with thirty increments", () => {
  const pools = [onClock(120, 0), onClock(120, 1), onClock(420, 0), onClock(300, 5)];
  expect(pools).toEqual(["bullet", "blitz", "blitz", "rapid"]);
});

test("days come before XOT, and XOT before any other time", () => {
  expect(nearestPool({ ...NONE, days: 1 }, "xot")).toBe("correspondence");
  expect(nearestPool({ ...NONE, turn_seconds: 15 }, "xot")).toBe("xot");
  expect(nearestPool({ ...NONE, turn_seconds: 15 }, null)).toBe("turn");
  expect(nearestPool(NONE, null)).toBe("rapid");
});
