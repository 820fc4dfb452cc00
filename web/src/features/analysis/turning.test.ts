import { expect, test } from "vitest";

import { positionAfter, squaresOf, START } from "../../model/reversi";
import { readSheet } from "../../shared/study/sheet";
import { mirrored, turned } from "./turning";

test("a game has its four orientations, each from the usual start", () => {
  const sheet = readSheet({ moves: "f5d6c3_f5f6", black: "Ann" });
  const all = [turned(sheet), mirrored(sheet), turned(mirrored(sheet))];
  expect(all.map(({ tree }) => tree.lines)).toEqual([
    ["c4e3f6", "c4c3"],
    ["e6f4c3", "e6f6"],
    ["d3c5f6", "d3c3"],
  ]);
  expect(all.map(({ start }) => start)).toEqual([START, START, START]);
  expect(all[0]?.played).toBe("c4e3f6");
});

test("an edited position turns by quarters, and its moves stay legal", () => {
  const start = `${positionAfter(["f5", "d6"]).board} X`;
  const sheet = readSheet({ start, moves: "c3d3" });
  const once = turned(sheet);
  expect(once.tree.line).toBe("f3f4");
  expect(positionAfter(squaresOf(once.tree.line), once.start).toMove).toBe("black");
  expect(turned(turned(turned(once))).start).toEqual(sheet.start);
});
