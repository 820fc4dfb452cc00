import { part, request, send } from "./http";
import type { Format, Schemas } from "./types";

export const records = {
  importGames: (file: Blob) => request<"Imported">("POST", "/imports", file),
  exportLine: (line: Schemas["Export"]) =>
    send("POST", "/exports", line).then((file) => file.text()),
  exportGame: (id: string, format: Format) =>
    send("GET", `/games/${part(id)}/export?format=${format}`).then((file) => file.text()),
};
