import { expect, test } from "vitest";

import { pathOf, plant, promote, prune, sidestep, visit } from "./tree";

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
