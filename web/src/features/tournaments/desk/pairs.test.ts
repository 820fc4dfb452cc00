import { expect, test } from "vitest";

import { giveBye, type Pair, seat, sitOut, swap } from "./pairs";

/** As in "ab cd e", where e has a bye. */
const round = (written: string) =>
  written.split(" ").map(([black = "", white]): Pair => [black, white ?? null]);

test("two players change places, even with one who sits out", () => {
  expect(swap(round("ab cd e"), "a", "b")).toEqual(round("ba cd e"));
  expect(swap(round("ab cd e"), "b", "e")).toEqual(round("ae cd b"));
  expect(swap(round("ab cd"), "x", "c")).toEqual(round("ab xd"));
});

test("sitting someone out leaves no more byes than it must", () => {
  expect(sitOut(round("ab cd e"), "a")).toEqual(round("eb cd"));
  expect(sitOut(round("ab cd"), "a")).toEqual(round("cd b"));
  expect(sitOut(round("ab cd e"), "e")).toEqual(round("ab cd"));
});

test("the bye passes to another player", () => {
  expect(giveBye(round("ab cd e"), "d")).toEqual(round("ab ce d"));
  expect(giveBye(round("ab cd"), "x")).toEqual(round("ab cd x"));
});

test("a latecomer meets whoever had the bye", () => {
  expect(seat(round("ab c"), "x")).toEqual(round("ab cx"));
  expect(seat(round("ab"), "x")).toEqual(round("ab x"));
});
