import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";

import type { Search } from "../../api/collections";
import { LONGEST_SEARCH } from "../../shared/imports/SearchBox";
import { usePage } from "../../shared/ui/usePage";

export type Wanted = Search & { player: string };

const cut = (written = "") => Array.from(written).slice(0, LONGEST_SEARCH).join("");

/** The search lives in the address of the page at `path`, so that Back and a reload find it. */
export function useSearch(path: string) {
  const { query, route } = useLocation();
  const [[page], player, search] = [usePage(), cut(query.player), cut(query.search)];
  const wanted: Wanted = useMemo(() => ({ player, search, page }), [player, search, page]);
  const change = (changes: Partial<Wanted>) => {
    const next = { ...wanted, page: 1, ...changes };
    const fields = Object.entries({ ...next, page: next.page > 1 ? String(next.page) : "" });
    const written = new URLSearchParams(fields.filter(([, value]) => value) as string[][]);
    // The router shows this page for as long as the next one takes to load.
    if (location.pathname === path) route(`${path}?${written}`.replace(/\?$/, ""), true);
  };
  return { wanted, isSearch: `${player}${search}`.trim() !== "", change };
}
