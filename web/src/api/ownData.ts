/** Exporting and deleting. Someone who is banned may have a `token` for these in place of a cookie. */

import { EXPORT_TIMEOUT_MS } from "./calls";
import { client, dataOf, within } from "./http";

const bearing = (token?: string | null) => ({
  headers: token ? { Authorization: `Bearer ${token}` } : {},
});

export const ownData = {
  file: (token?: string | null) =>
    dataOf(
      client.GET("/me/export", {
        parseAs: "blob",
        ...bearing(token),
        ...within(EXPORT_TIMEOUT_MS),
      }),
    ),
  erase: (password: string, token?: string | null) =>
    client.POST("/me/delete", { body: { password }, ...bearing(token) }),
};
