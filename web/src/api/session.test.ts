import { beforeEach, expect, test, vi } from "vitest";

import type { Schemas } from "../model/types";

type Player = { id: string; name: string; guest: boolean; equipped?: { surface: string } };

const ANN: Player = { id: "ann", name: "Ann", guest: false };
const GUEST: Player = { id: "new", name: "Lucky Fox", guest: true };

/** The server's side: whom the cookie is for, "unknown" if it is nobody's, or null for no cookie. */
let cookie: Player | "unknown" | null;
let isDown: boolean;
let held: Promise<unknown> | undefined;
let wake: () => void;

function answer(path: string, opening: Schemas["Opening"]): Response {
  if (isDown) throw new TypeError("Failed to fetch");
  const when = opening.new_guest ?? "if_needed";
  const mayBeNew = when === "if_needed" || (when === "if_no_cookie" && cookie === null);
  if (path.endsWith("/session") && (!cookie || cookie === "unknown") && mayBeNew) cookie = GUEST;
  if (cookie && cookie !== "unknown") return Response.json(cookie);
  const headers = { "Content-Type": "application/problem+json" };
  return Response.json({ status: 401, code: "bad_token" }, { status: 401, headers });
}

/** A fresh page in the same browser. */
async function load() {
  vi.resetModules();
  const page = { ...(await import("./session")), ...(await import("./calls")) };
  page.followSession();
  return page;
}

beforeEach(() => {
  [cookie, isDown, held] = [ANN, false, undefined];
  const stored = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
    removeItem: stored.delete.bind(stored),
  });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", (event: string, listener: () => void) => {
    if (event === "focus") wake = listener;
  });
  vi.stubGlobal("BroadcastChannel", function () {
    return { postMessage: vi.fn() };
  });
  vi.stubGlobal("fetch", async (request: Request) => {
    const response = answer(
      request.url,
      JSON.parse((await request.text()) || "{}") as Schemas["Opening"],
    );
    await held;
    return response;
  });
});

test("a first visit becomes a guest with nothing to announce", async () => {
  cookie = null;
  const { identify, ended, replaced } = await load();
  expect([await identify(), ended.value, replaced.value]).toEqual([GUEST, false, null]);
});

test.each(["unknown", null] as const)(
  "any request that meets an ended session has the page say so, and become nobody else (%s)",
  async (after) => {
    const { identify, api, ended, me } = await load();
    await identify();
    cookie = after;
    await expect(api.tokens()).rejects.toThrow();
    await vi.waitUntil(() => ended.value);
    expect([me.value, cookie]).toEqual([ANN, after]);
  },
);

test("a returning visitor whom the site doesn't know is themselves again when it does", async () => {
  await (await load()).identify();
  cookie = "unknown";
  const { identify, ended, lastPlayer, replaced } = await load();
  const waiting = identify();
  await vi.waitUntil(() => ended.value);
  expect(lastPlayer()).toEqual(ANN);
  cookie = ANN;
  wake();
  expect([await waiting, ended.value, replaced.value]).toEqual([ANN, false, null]);
});

test("a request waits for the player's choice, and is then made as who they chose", async () => {
  const { identify, asPlayer, changeIdentity, api, ended } = await load();
  await identify();
  cookie = "unknown";
  const asking = asPlayer(api.me);
  await vi.waitUntil(() => ended.value);
  await changeIdentity(() => api.session({}));
  expect(await asking).toEqual(GUEST);
});

test("becoming somebody else from outside this tab is announced", async () => {
  const { identify, replaced } = await load();
  await identify();
  cookie = GUEST;
  wake();
  expect(await vi.waitUntil(() => replaced.value)).toEqual({ before: ANN, after: GUEST });
});

test("signing out is not taken for an ended session when the next request fails", async () => {
  const { identify, changeIdentity, me, ended } = await load();
  await identify();
  await changeIdentity(() => Promise.resolve(([cookie, isDown] = [null, true])));
  expect(me.value).toBeNull();
  isDown = false;
  await vi.waitFor(async () => expect(await identify()).toEqual(GUEST));
  expect(ended.value).toBe(false);
});

test("another device's change arrives with the focus, but never over a newer one", async () => {
  const { identify, me, amendMe, refreshMe } = await load();
  await identify();
  cookie = { ...ANN, equipped: { surface: "kaya" } };
  wake();
  await vi.waitUntil(() => me.value?.name && "equipped" in me.value);
  held = vi.waitUntil(() => me.value?.equipped.surface === "ocean");
  const overtaken = refreshMe();
  amendMe({ equipped: { surface: "ocean", stones: "flat" } });
  await overtaken;
  expect(me.value?.equipped.surface).toBe("ocean");
});

test("a refresh that fails leaves the player able to reconnect", async () => {
  const { identify, refreshMe } = await load();
  await identify();
  isDown = true;
  await refreshMe();
  expect(await identify()).toEqual(ANN);
});
