import { expect, test } from "vitest";

import type { Contestant, Game, Room, Settings } from "../../model/types";
import { forfeitWarning } from "./wording";

const ANN = { id: "ann", colour: "black", out: null } as Contestant;

function warning(settings: Partial<Settings>, game: Partial<Game>, viewer = "ann") {
  const room = { settings: { turn_seconds: 30, forfeit_on_timeouts: true, ...settings } } as Room;
  const usual: Partial<Game> = {
    active_player: "ann",
    deadline: 1,
    players: [ANN],
    absent: [],
    terms: { source: "room" } as Game["terms"],
  };
  return forfeitWarning(room, { ...usual, ...game } as Game, viewer);
}

test("a second timeout is warned of only where it forfeits, and only to the mover", () => {
  const second = { after_timeout: true };
  expect(warning({}, second)).toBe("If your time runs out again, you forfeit.");
  expect(warning({}, second, "bo")).toBeNull();
  expect(warning({ forfeit_on_timeouts: false }, second)).toBeNull();
  expect(warning({}, { after_timeout: false })).toBeNull();
});

test("a countdown under no timer is explained to everyone for as long as it runs", () => {
  const noTimer = { turn_seconds: null, forfeit_on_timeouts: false };
  expect(warning(noTimer, {})).toBe("Move before the time runs out, or you forfeit.");
  expect(warning(noTimer, {}, "bo")).toBe("They forfeit if the time runs out.");
  expect(warning(noTimer, { deadline: null })).toBeNull();
});

test("nobody is warned of a forfeit where the game would be void, or their team would play on", () => {
  const noTimer = { turn_seconds: null };
  expect(warning(noTimer, { too_early: true })).toContain("called off");
  expect(warning(noTimer, { absent: ["ann"] }, "bo")).toContain("called off");
  const players = [ANN, { ...ANN, id: "cy" }];
  expect(warning({}, { after_timeout: true, players })).toContain("your team plays on");
});

test("in a tournament, even a first move that never comes loses", () => {
  const terms = { source: "event" } as Game["terms"];
  expect(warning({ turn_seconds: null }, { too_early: true, terms })).toContain("you forfeit");
});
