import { expect, test } from "vitest";

import { serverClock } from "../api/clock";
import type { Room } from "../api/types";
import { hasTwoSides, nameOf } from "./people";

const ANN = { id: "ann", name: "Ann", guest: false, bot: false, deleted: false };
const HOUR = 3_600_000;

test("a side counts until the last of its members has gone", () => {
  serverClock.learn(2 * HOUR, performance.now(), performance.now());
  const room = (gone_at: number | null) =>
    ({
      members: [
        { team: "black", gone_at: null },
        { team: "white", gone_at },
      ],
    }) as Room;
  expect([null, 3 * HOUR, HOUR].map(room).map(hasTwoSides)).toEqual([true, true, false]);
});

test("a sentence labels a bot, and keeps a name's direction to itself", () => {
  expect(nameOf({ ...ANN, bot: true })).toBe("Ann (bot)");
  expect(nameOf({ ...ANN, name: "נועה" })).toBe("\u2068נועה\u2069");
  expect(nameOf({ ...ANN, deleted: true })).toBe("Deleted player");
});
