import { expect, test } from "vitest";

import { ServerClock } from "./clock";

test("the time is unknown before the first reading", () => {
  expect(new ServerClock().now(0)).toBeNull();
});

test("a reading is taken to be from the middle of its round trip", () => {
  const clock = new ServerClock();
  clock.learn(1_000_000, 100, 300);
  expect(clock.now(5200)).toBe(1_005_000);
});

test("a slow answer does not spoil a quick one", () => {
  const clock = new ServerClock();
  clock.learn(1_000_010, 0, 20);
  clock.learn(1_001_010, 1000, 5000);
  expect(clock.now(6000)).toBe(1_006_000);
});

test("the clock catches up after the device has slept", () => {
  const clock = new ServerClock();
  clock.learn(1_000_010, 0, 20);
  clock.learn(1_600_000, 1000, 1400);
  expect(clock.now(1200)).toBe(1_600_000);
});
