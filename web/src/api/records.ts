import { part, send } from "./http";
import type { Format, ImportedGame, Schemas } from "../model/types";

export type Part = ImportedGame["left_out"][number];

/** What the format couldn't hold, by the text that was exported. */
const omissions = new Map<string, Part[]>();

async function written(answer: Promise<Response>): Promise<string> {
  const file = await answer;
  const record = await file.text();
  omissions.set(record, (file.headers.get("Outflank-Left-Out")?.split(", ") ?? []) as Part[]);
  return record;
}

/** Several files go as a form. */
async function together(files: Blob[]): Promise<Blob> {
  const [first, second] = files;
  if (first && !second) return first;
  const form = new FormData();
  for (const file of files) form.append("file", file);
  return new Response(form).blob();
}

export const records = {
  // A record has endings of its own, which `request` would take for a newer release's words.
  importGames: async (files: Blob[]) =>
    (await (await send("POST", "/imports", await together(files))).json()) as Schemas["Imported"],
  exportLine: (line: Schemas["Export"]) => written(send("POST", "/exports", line)),
  exportGame: (id: string, format: Format) =>
    written(send("GET", `/games/${part(id)}/export?format=${format}`)),
  leftOutOf: (record: string) => omissions.get(record) ?? [],
};
