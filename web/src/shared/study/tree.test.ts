import { expect, test } from "vitest";

import { pathOf, plant, promote, prune, restore, sidestep, visit } from "./tree";

const forked = visit(plant(["f5d6c3"], "f5"), "f5f6");

test("another move starts a variation, and a further one extends it", () => {
  expect(visit(forked, "f5f6e6").lines).toEqual(["f5d6c3", "f5f6e6"]);
});

test("a promoted variation is the main line, and the old one stays", () => {
  expect(promote(forked).lines).toEqual(["f5f6", "f5d6c3"]);
});

test("sidestepping goes round the moves tried in one position", () => {
  expect(pathOf(sidestep(forked, 1))).toBe("f5d6");
  expect(pathOf(sidestep(sidestep(forked, -1), -1))).toBe("f5f6");
});

test("deleting from the main line hands it to the nearest variation", () => {
  const tree = plant(["f5d6c3", "e6", "f5f6"], "f5d6");
  expect(prune(tree)).toEqual({ lines: ["f5f6", "e6"], line: "f5f6", shown: 1 });
  expect(prune(plant(["f5"], "f5"))).toEqual({ lines: [""], line: "", shown: 0 });
});

test("a deletion is taken back whole, and what was tried since stays", () => {
  const tree = plant(["f5d6c3", "f5d6c4", "f5f6"], "f5d6");
  expect(restore(prune(tree), tree)).toEqual(tree);
  expect(restore(visit(prune(tree), "f5f4"), tree).lines).toEqual([...tree.lines, "f5f4"]);
});

test("the main line stays first when a later line goes on from it", () => {
  expect(plant(["f5d6", "f5f6", "f5d6c3"], "").lines).toEqual(["f5d6c3", "f5f6"]);
});
