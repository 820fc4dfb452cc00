import { expect, test } from "vitest";

import { replay, squaresOf } from "../../model/reversi";
import type { FinishedGame } from "../../model/types";
import { faceAt } from "./movers";
import { clockFace, clocksAt } from "./times";

const plies = replay(squaresOf("f5d6c3d3c4f4"));
const game = {
  terms: { clock: { initial: 60, increment: 2 } },
  given: 2,
  move_ms: [9000, 9000, 5000, 500],
  result: { reason: "timeout" },
} as FinishedGame;

test("clocks stand until both sides have made a move of their own", () => {
  expect(clocksAt(game, plies, 1)).toEqual({ black: 60_000, white: 60_000 });
  expect(clocksAt(game, plies, 4)).toEqual({ black: 60_000, white: 60_000 });
  expect(clocksAt(game, plies, 5)).toEqual({ black: 57_000, white: 60_000 });
});

test("a clock that fell shows nothing left at the end", () => {
  expect(clocksAt(game, plies, 6)).toEqual({ black: 0, white: 61_500 });
  expect([0, 9990, 61_500].map(clockFace)).toEqual(["0:00.0", "0:09.9", "1:01"]);
});

test("no teammate is named for a given move", () => {
  const players = ["black", "white", "black"].map((colour, id) => ({ id: String(id), colour }));
  const teams = { players, given: 2, movers: [0, 1, 2, 1] } as FinishedGame;
  expect([4, 5].map((shown) => faceAt(teams, "black", shown)?.id)).toEqual(["0", "2"]);
});
