import { expect, test } from "vitest";

import { readSheet, recordOf } from "../../shared/study/sheet";
import type { FinishedGame } from "../../model/types";
import { analysisLink } from "../../shared/study/link";
import { placeOf } from "./place";

test("a resigned game keeps its date, its terms and its result on the way through the analysis board", () => {
  const game = {
    moves: ["f5", "f6"],
    given: 1,
    move_ms: [1500],
    terms: { clock: { initial: 180, increment: 2 } },
    started_at: Date.UTC(2026, 2, 4, 23),
    players: [
      { name: "Ann", colour: "black" },
      { name: "Bo", colour: "white" },
    ],
    result: { winner: "white", reason: "resigned" },
  } as FinishedGame;
  const { searchParams } = new URL(analysisLink(placeOf(game)), "http://outflank.test");
  expect(recordOf(readSheet(Object.fromEntries(searchParams)))).toMatchObject({
    black: "Ann",
    given: 1,
    times: [null, 1.5],
    time_control: "180+2",
    date: "2026.03.04",
    moves: ["f5", "f6"],
    result: { winner: "white", reason: "resigned", score: -64 },
  });
});
