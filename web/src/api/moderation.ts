/** The calls for reports and for moderators. A `reason` here is a person's words, and is left alone. */

import type { Schemas } from "../model/types";
import { client, dataOf } from "./http";

export interface Search {
  player?: string;
  text: string;
  page: number;
}

const { GET, POST } = client;

export const moderation = {
  report: (body: Schemas["NewReport"]) => dataOf(POST("/reports", { body })),
  acknowledge: (message_id: string) =>
    POST("/me/messages/{message_id}/acknowledge", { params: { path: { message_id } } }),

  reports: (query: Search & { state: "open" | "closed" | "all" }) =>
    dataOf(GET("/moderation/reports", { params: { query } })),
  log: (query: Search) => dataOf(GET("/moderation/acts", { params: { query } })),
  find: (name: string) => dataOf(GET("/moderation/players", { params: { query: { name } } })),
  dossier: (player_id: string) =>
    dataOf(GET("/moderation/players/{player_id}", { params: { path: { player_id } } })),
  impose: (body: Schemas["NewAct"]) => dataOf(POST("/moderation/acts", { body })),
  undo: (act_id: string, body: Schemas["Undoing"]) =>
    dataOf(POST("/moderation/acts/{act_id}/undo", { params: { path: { act_id } }, body })),
};
