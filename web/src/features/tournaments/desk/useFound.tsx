import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { Pager } from "../../../shared/ui/Page";
import { tournamentText } from "../../../text/tournaments";

const PAGE = 30;
const fold = (words: string) => words.normalize("NFKC").toLowerCase();

interface Found<Row> {
  rows: Row[];
  /** The controls for above the rows and for below them, if there are many. */
  search: ComponentChildren;
  pager: ComponentChildren;
}

/** A long list, a page at a time, that can be searched by name. */
export function useFound<Row>(all: Row[], namesIn: (row: Row) => string): Found<Row> {
  const [typed, setTyped] = useState("");
  const [page, setPage] = useState(1);
  if (all.length <= PAGE) return { rows: all, search: null, pager: null };
  const found = typed ? all.filter((row) => fold(namesIn(row)).includes(fold(typed.trim()))) : all;
  const { find } = tournamentText.desk;
  return {
    rows: found.slice((page - 1) * PAGE, page * PAGE),
    search: (
      <input
        class="input"
        type="search"
        aria-label={find}
        placeholder={find}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    ),
    pager: <Pager page={page} pages={Math.ceil(found.length / PAGE)} onTurn={setPage} />,
  };
}
