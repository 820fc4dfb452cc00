import { expect, test } from "vitest";

import type { Game, Room } from "../../model/types";
import { predict } from "./game/predict";
import { START } from "../../model/reversi";
import { news } from "./news";

const ANN = { id: "ann", name: "Ann", colour: "black", out: null } as Game["players"][number];
const BO = { ...ANN, id: "bo", name: "Bo", colour: "white" } as const;
const TO_FIRST_PASS = "f5 f6 d3 g5 h5 h4 g7";

function room(moves: string, changes: Partial<Game> = {}): Room {
  const start: Partial<Game> = {
    id: "game",
    terms: { source: "room" } as Game["terms"],
    moves: [],
    automatic: [],
    up_next: [],
    board: START.board,
    to_move: "black",
    players: [ANN, BO],
    deadline: null,
    result: null,
  };
  const game = {
    ...moves.split(" ").reduce((before, square) => predict(before, square), start as Game),
    ...changes,
  };
  const members: Room["members"] = [];
  return { mode: "online", members, game } as Room;
}

const told = (before: Room, after: Room, viewer = "ann") =>
  news(before, after, viewer).map(({ words }) => words);

test("every move is told, also when versions were skipped", () => {
  expect(told(room("f5"), room("f5 f6 d3"), "bo")).toEqual([
    "White played f6, flipping 1 disc.",
    "Black played d3, flipping 1 disc.",
    "Black 5, White 2. Your turn",
  ]);
});

test("a pass is told, and so is who moves again", () => {
  expect(told(room(TO_FIRST_PASS), room(`${TO_FIRST_PASS} h6`))).toEqual([
    "White played h6, flipping 1 disc. Black has no move and passes.",
    "Black 8, White 4. Bo to move",
  ]);
});

test("a move made for a player says so", () => {
  expect(told(room("f5"), room("f5 f6", { automatic: [2] }))[0]).toContain("White ran out of time");
});

test("an undo followed by another move is told as both", () => {
  expect(told(room("f5 f6"), room("f5 d6")).slice(0, 2)).toEqual([
    "1 move taken back.",
    "White played d6, flipping 1 disc.",
  ]);
});

test("only the asker is told what became of a takeback, and one that ran out was not refused", () => {
  const asked = room("f5", { takeback: { asked_by: "ann", asked_of: "bo", moves: 1 } });
  const declined = room("f5", { takeback_declined: true });
  expect(told(asked, declined)).toEqual(["The takeback was not allowed."]);
  expect(told(asked, declined, "bo")).toEqual([]);
  expect(told(asked, room("f5"))).toEqual(["The takeback got no answer, and the game goes on."]);
});

test("a removal is not told as leaving", () => {
  const seated = { ...room("f5"), members: [{ id: "bo", name: "Bo" }] } as Room;
  const removed = { ...room("f5"), removals: [{ player: "bo", until: 1 }] };
  expect(told(seated, removed)).toEqual(["Bo was removed"]);
  expect(told(seated, removed, "bo")).toEqual(["The host removed you from your seat."]);
  expect(told(seated, { ...removed, removals: [] })).toEqual(["Bo left the room"]);
});

test("a result is told to each from their own side", () => {
  const over = room("f5 f6", { result: { winner: "black", reason: "resigned" } });
  expect(told(room("f5 f6"), over)).toEqual(["Bo resigned. Black 3, White 3. You win!"]);
  expect(told(room("f5 f6"), over, "bo")).toEqual(["You resigned. Black 3, White 3. Ann wins"]);
});

test("a lost connection is told to everyone but the player who lost it", () => {
  const away = room("f5", { players: [{ ...ANN, forfeits_at: 1 }, BO] });
  expect(told(room("f5"), away, "bo")).toEqual(["Ann lost their connection."]);
  expect([...told(room("f5"), away), ...told(away, room("f5"))]).toEqual([]);
  const over = room("f5 f6", { result: { winner: "white", reason: "disconnected" } });
  expect(told(room("f5 f6"), over)[0]).toContain("You lost your connection.");
});

test("a version that changes nothing worth telling is silent", () => {
  expect(told(room("f5"), room("f5"))).toEqual([]);
});
