import { expect, test } from "vitest";

import { drawable, orDefault } from "./items";

test("an item from a newer server is drawn as the default, and not listed", () => {
  expect([orDefault("surface", "lava"), orDefault("stones", "kaya")]).toEqual(["felt", "classic"]);
  expect(drawable(["lava", "jade"])).toEqual([{ slot: "stones", id: "jade" }]);
});
