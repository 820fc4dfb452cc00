import { client, dataOf, within } from "./http";
import type { Format, ImportedGame, Schemas } from "../model/types";

export type Part = ImportedGame["left_out"][number];

const UPLOAD_TIMEOUT_MS = 60_000;

/** What the format couldn't hold, by the text that was exported. */
const omissions = new Map<string, Part[]>();

async function written(call: Promise<{ data?: string; response: Response }>): Promise<string> {
  const { data: record = "", response } = await call;
  omissions.set(record, (response.headers.get("Outflank-Left-Out")?.split(", ") ?? []) as Part[]);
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

/** The options of a call whose body is the files. */
export async function asFile(files: Blob[]) {
  const upload = await together(files);
  const headers = { "Content-Type": "application/octet-stream" };
  return { body: "", bodySerializer: () => upload, headers };
}

export const records = {
  async importGames(files: Blob[]) {
    const file = await asFile(files);
    return dataOf(client.POST("/imports", { ...file, ...within(UPLOAD_TIMEOUT_MS) }));
  },
  exportLine: (body: Schemas["Export"]) =>
    written(client.POST("/exports", { body, parseAs: "text" })),
  exportGame(game_id: string, format: Format) {
    const params = { path: { game_id }, query: { format } };
    return written(client.GET("/games/{game_id}/export", { params, parseAs: "text" }));
  },
  leftOutOf: (record: string) => omissions.get(record) ?? [],
};
