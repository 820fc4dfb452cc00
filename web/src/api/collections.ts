import { client, dataOf, within } from "./http";
import { asFile } from "./records";
import { asPlayer } from "./session";

/** The files are read, and then stored. */
const KEEP_TIMEOUT_MS = 80_000;
const NAME_LENGTH = 100;

export interface Search {
  player?: string;
  search: string;
  page: number;
  size?: number;
}

const of = (collection_id: string) => ({ path: { collection_id } });

/** The server finds a name for pasted text, and for several files. */
function named([file, second]: Blob[]): { name?: string } {
  const plain = file instanceof File && !second ? file.name.replace(/\p{Cc}/gu, " ").trim() : "";
  return plain ? { name: Array.from(plain).slice(0, NAME_LENGTH).join("") } : {};
}

export const collections = {
  async keep(files: Blob[]) {
    const options = { ...(await asFile(files)), ...within(KEEP_TIMEOUT_MS) };
    const params = { query: named(files) };
    return asPlayer(() => dataOf(client.POST("/me/collections", { ...options, params })));
  },
  list: () => asPlayer(() => dataOf(client.GET("/me/collections"))),
  get: (id: string) =>
    asPlayer(() => dataOf(client.GET("/me/collections/{collection_id}", { params: of(id) }))),
  rename: (id: string, name: string) =>
    dataOf(client.PATCH("/me/collections/{collection_id}", { params: of(id), body: { name } })),
  delete: (id: string) => client.DELETE("/me/collections/{collection_id}", { params: of(id) }),
  /** With no id, through all of them. */
  search: (id: string | null, query: Search) =>
    asPlayer(() =>
      dataOf(
        id === null
          ? client.GET("/me/collected-games", { params: { query } })
          : client.GET("/me/collections/{collection_id}/games", { params: { ...of(id), query } }),
      ),
    ),
};
