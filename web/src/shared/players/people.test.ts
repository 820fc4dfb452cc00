import { expect, test, vi } from "vitest";

import { serverClock } from "../../model/clock";
import type { Room } from "../../model/types";
import { text } from "../../text";
import { guestName } from "../../text/ja/guests";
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

test("a guest's name is in the page's language, and a name that was typed stays as it is", () => {
  vi.spyOn(text.player, "guestName").mockImplementation(guestName);
  const shown = (name: string, guest: boolean) => nameOf({ ...ANN, name, guest });
  expect(shown("Lucky Fox", true)).toBe("幸運キツネ");
  expect(shown("Lucky Fox", false)).toBe("Lucky Fox");
  for (const typed of ["Lucky", "Lucky Ann", "Lucky Fox Jr", "constructor toString"]) {
    expect(shown(typed, true)).toBe(typed);
  }
});
