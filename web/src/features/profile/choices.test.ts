import { expect, test } from "vitest";

import { choicesIn, filterOf } from "./choices";

test("only what can be chosen is read from the address", () => {
  const query = { result: "win", colour: "green", opponent: "<b>", since: "soon", page: "2" };
  expect(choicesIn(query)).toEqual({ result: "win" });
});

test("a span of days runs from the viewer's midnight to the end of the last", () => {
  expect(filterOf({ since: "2026-03-29", until: "2026-03-31", pool: "turn" })).toEqual({
    since: new Date(2026, 2, 29).getTime(),
    until: new Date(2026, 3, 1).getTime(),
    pool: "turn",
  });
});

test("a half-typed year asks for something that the server takes", () => {
  expect(filterOf({ since: "0002-01-01", until: "0020-01-01" })).toEqual({ since: 0, until: 1 });
  const since = new Date(2026, 0, 1).getTime();
  expect(filterOf({ since: "2026-01-01", until: "0202-01-01" })).toEqual({
    since,
    until: since + 1,
  });
});
