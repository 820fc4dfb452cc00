import { expect, test } from "vitest";

import type { ImportedGame } from "../../model/types";
import { legalMoves, play, type Position, START } from "../../model/reversi";
import { isRewritten, linkTo, readSheet, recordOf, type Sheet, sheetOf } from "./sheet";
import { promote, visit } from "./tree";

const facts = {
  black: "Zoë & Co",
  white: "黒猫",
  date: "2024.05.17",
  event: "Open #1",
  start: null,
  given: 0,
  time_control: null,
  moves: ["f5", "d6", "c3"],
  variations: ["f5f6e6", "f5d6c3d3"],
  times: [1.5, null, 62],
  result: { winner: "black", reason: "resigned", score: 64 },
} satisfies Partial<ImportedGame>;
const resigned = sheetOf({
  ...facts,
  ...{ number: 1, discs: { black: 5, white: 2 }, finished: true, left_out: [] },
});

function reloaded(sheet: Sheet): Sheet {
  const { searchParams, hash } = new URL(linkTo(sheet), "http://localhost");
  return readSheet(Object.fromEntries(searchParams), hash.slice(1));
}

test("an imported game is exported whole from any branch, also after a reload", () => {
  const aside = { ...resigned, tree: visit(resigned.tree, "f5f6") };
  for (const sheet of [resigned, aside, reloaded(aside)])
    expect(recordOf(sheet)).toEqual({ ...facts, variations: ["f5d6c3d3", "f5f6e6"] });
});

test("another main line claims neither the game's result nor its later times", () => {
  const sheet = reloaded({ ...resigned, tree: promote(visit(resigned.tree, "f5f6")) });
  expect([isRewritten(resigned), isRewritten(sheet)]).toEqual([false, true]);
  expect(recordOf(sheet)).toMatchObject({ moves: ["f5", "f6", "e6"], result: null, times: [1.5] });
});

test("moves on a board without a record extend its main line", () => {
  const sheet = readSheet({ moves: "f5d6" });
  const longer = { ...sheet, tree: visit(sheet.tree, "f5d6c3") };
  expect(recordOf(longer)).toMatchObject({ moves: ["f5", "d6", "c3"], variations: [] });
});

test("a large tree survives a reload without a long address for the server", () => {
  const linesFrom = (position: Position, depth: number): string[] =>
    depth === 0
      ? [""]
      : legalMoves(position).flatMap((square) =>
          linesFrom(play(position, square).position, depth - 1).map((line) => square + line),
        );
  const sheet = readSheet({ moves: linesFrom(START, 4).join("_") });
  expect(linkTo(sheet).split("#")[0]).toHaveLength("/analysis?moves=".length + 8);
  expect(reloaded(sheet).tree.lines).toHaveLength(244);
});

test("a link with a result or times that make no sense still opens", () => {
  const sheet = readSheet({ moves: "f5d6", result: "white_resigned_64", times: "x_1e99" });
  expect(recordOf(sheet)).toMatchObject({
    result: { winner: "white", reason: "resigned", score: null },
    times: [null, null],
  });
});

test("a main line keeps only the given moves that it shares with the game", () => {
  const query = { moves: "f5d6c3_f5f6e6", given: "2" };
  expect(recordOf(readSheet(query)).given).toBe(2);
  expect(recordOf(readSheet({ ...query, played: "f5f4" })).given).toBe(1);
  expect(recordOf(readSheet({ ...query, given: "9" })).given).toBe(3);
});
