/** The calls for tournaments. */

import type { Tournament } from "../model/tournament";
import type { Schemas } from "../model/types";
import { client, dataOf, newCommandId, Refused, within } from "./http";
import { withKnownWords } from "./newer";
import { asPlayer } from "./session";

/** Some of the standings, and their boards. Without `count`, all of them. */
export interface Part {
  skip?: number;
  count?: number;
  /** The rounds before these come without their boards. */
  last_rounds?: number;
  last_acts?: number;
}

/** Enough for a tournament's name, and the viewer's own part in it. */
export const LEAST: Part = { count: 1, last_rounds: 1, last_acts: 0 };

export interface Orders {
  join: { name?: string };
  withdraw: { entrant?: string };
  entrants: { name: string } | { entrant: string };
  pairings: Schemas["Pairings"];
  rounds: Schemas["Pairings"];
  results: Schemas["NewResult"];
  change: Schemas["Changes"];
  start: object;
  unpair: object;
  pause: object;
  resume: object;
  end: object;
}

export type Download = "csv" | "games_csv" | "pgn";

const EXPORT_TIMEOUT_MS = 600_000;
const RETRY_MS = [500, 1500];

const { GET, POST, PATCH } = client;
const ask = <Data>(call: Promise<{ data?: Data }>) => dataOf(call).then(withKnownWords);
const about = <Query>(tournament_id: string, query: Query) => ({
  params: { path: { tournament_id }, query },
});

/** The last order, if it may have been carried out though no answer came. */
let inDoubt: { order: string; id: string } | null = null;

/** Tries a few times under one id, which the same order keeps if the user gives it again. */
async function once(
  what: unknown,
  call: (command_id: string) => Promise<{ data?: Tournament }>,
): Promise<Tournament> {
  const order = JSON.stringify(what);
  const id = inDoubt?.order === order ? inDoubt.id : newCommandId();
  inDoubt = null;
  for (let tries = 0; ; tries++) {
    try {
      return await asPlayer(() => ask(call(id)));
    } catch (error) {
      if (error instanceof Refused && error.problem.status < 500) throw error;
      if (tries === RETRY_MS.length) {
        inDoubt = { order, id };
        throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries]));
    }
  }
}

export const tournaments = {
  listed: (query: { finished?: boolean; page?: number } = {}) =>
    ask(GET("/tournaments", { params: { query } })),
  mine: (query: { finished?: boolean; page?: number } = {}) =>
    asPlayer(() => ask(GET("/me/tournaments", { params: { query } }))),
  get: (id: string, part: Part) => ask(GET("/tournaments/{tournament_id}", about(id, part))),
  create: (body: Schemas["NewTournament"]) =>
    once(body, (command_id) => POST("/tournaments", { body: { ...body, command_id } })),
  order: <Name extends keyof Orders>(id: string, name: Name, given: Orders[Name], part: Part) =>
    once([id, name, given], (command_id) => {
      const request = { ...about(id, part), body: { ...given, command_id } };
      // `Orders` has typed the body, and all these routes answer alike.
      const path = `/tournaments/{tournament_id}/${name}` as "/tournaments/{tournament_id}/start";
      return name === "change"
        ? PATCH("/tournaments/{tournament_id}", request)
        : POST(path, request);
    }),
  download: (id: string, format: Download) =>
    dataOf(
      GET("/tournaments/{tournament_id}/export", {
        ...about(id, { format }),
        parseAs: "blob",
        ...within(EXPORT_TIMEOUT_MS),
      }),
    ),
};
