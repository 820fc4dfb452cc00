import { expect, test } from "vitest";

import { verdict } from "../shared/game/wording";
import { withKnownWords } from "./newer";
import type { Game, Result } from "../model/types";

const read = withKnownWords<object>;

test("words from a newer release become unknown, or are left out of their list", () => {
  const members = [{ level: 7, name: "mode" }];
  const remarks = [{ phrase: "hello" }, { phrase: "howdy" }];
  expect(
    read({ mode: "arena", level: "sage", members, remarks, achievements: ["new", "first_flip"] }),
  ).toEqual({
    mode: "unknown",
    level: "unknown",
    members,
    remarks: [{ phrase: "hello" }],
    achievements: ["first_flip"],
  });
});

test("a game that ended for a newer reason is still told", () => {
  const players = [{ id: "ann", name: "Ann", colour: "black" }] as Game["players"];
  const result = read({ winner: "white", reason: "banned" }) as Result;
  expect(verdict({ players, discs: { black: 2, white: 2 } }, result)).toBe("Ann forfeited.");
});

test("a moderator's reason stays as they wrote it", () => {
  const me = { messages: [{ reason: "Be kind" }] };
  expect(read(me)).toEqual(me);
});
