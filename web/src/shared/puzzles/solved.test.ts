import { beforeEach, expect, test, vi } from "vitest";

beforeEach(() => {
  const items = new Map([["outflank.solved", "7 8"]]);
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
});

/** The module as a reload or another tab has it. */
function load() {
  vi.resetModules();
  return import("./solved");
}

test("a puzzle that is played out joins those solved before", async () => {
  (await load()).rememberPlayedOut("1");
  expect([...(await load()).solved.all.value]).toEqual(["7", "8", "1"]);
});

test("a revealed puzzle is not solved after a reload, or in a tab that was open", async () => {
  const open = await load();
  (await load()).revealed.add("1");
  for (const tab of [open, await load()]) {
    tab.rememberPlayedOut("1");
    expect(tab.solved.has("1")).toBe(false);
  }
});

test("a solved puzzle stays solved when its answer is shown afterwards", async () => {
  (await load()).revealed.add("7");
  expect((await load()).solved.has("7")).toBe(true);
});
