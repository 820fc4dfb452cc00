import { describe, expect, test } from "vitest";

import games from "../../../tests/data/edge-games.json";
import { countDiscs, play, type Position, replay, SQUARES, START } from "./reversi";

describe.each(Object.entries(games))("the game %s", (_, game) => {
  const plies = replay(game.moves.match(/../g) ?? []);
  const end = plies.at(-1)?.position ?? START;

  test("replays to its score", () => {
    expect(countDiscs(end.board)).toEqual({ black: game.black, white: game.white });
    expect(end.toMove === null).toBe(game.finished);
  });

  test("passes where it should", () => {
    expect(plies.flatMap((ply, i) => (ply.passed ? [i + 1] : []))).toEqual(game.passes_after_move);
  });
});

test("only four squares can be played at the start", () => {
  for (const square of SQUARES) {
    const attempt = expect(() => play(START, square));
    if (["d3", "c4", "f5", "e6"].includes(square)) attempt.not.toThrow();
    else attempt.toThrow(RangeError);
  }
});

test("a line does not wrap from one row to the next", () => {
  const position: Position = { board: "-------OX".padEnd(64, "-"), toMove: "black" };
  expect(() => play(position, "g1")).toThrow(RangeError);
});
