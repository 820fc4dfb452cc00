import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { Pings } from "./pings";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function answeredOnce(eager: boolean) {
  const link = { ping: vi.fn(), doubt: vi.fn(), giveUp: vi.fn() };
  const pings = new Pings(link);
  pings.setEager(eager);
  pings.send();
  pings.answered(0);
  return { link, pings };
}

test("a player whose link falls silent just after an answer is told within three seconds", () => {
  vi.spyOn(Math, "random").mockReturnValueOnce(1);
  const { link } = answeredOnce(true);
  vi.advanceTimersByTime(2900);
  expect([link.doubt.mock.calls.length, link.giveUp.mock.calls.length]).toEqual([1, 0]);
  vi.advanceTimersByTime(4000);
  expect(link.giveUp).toHaveBeenCalledOnce();
});

test("an answer that takes most of a second raises no doubt", () => {
  const { link, pings } = answeredOnce(true);
  link.ping.mockImplementation(() => setTimeout(() => pings.answered(0), 900));
  vi.advanceTimersByTime(60_000);
  expect(link.doubt).not.toHaveBeenCalled();
});

test("a game that begins does not wait for the calm pace's next ping", () => {
  const { link, pings } = answeredOnce(false);
  pings.setEager(true);
  vi.advanceTimersByTime(1000);
  expect(link.doubt).toHaveBeenCalledOnce();
});
