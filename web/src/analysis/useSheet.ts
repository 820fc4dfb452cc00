import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { legalMoves, play, type Position, readPosition, squaresOf, START } from "../rules/reversi";
import { analysisLink } from "../study/link";
import { text } from "../text";
import { plant, type Tree } from "./tree";

/** Safari refuses a page that rewrites its address at every repeat of a held key. */
const WRITE_MS = 150;
/** The longest name that the server exports. */
const NAME_LENGTH = 200;

/** Everything on the analysis board. */
export interface Sheet {
  start: Position;
  tree: Tree;
  black: string;
  white: string;
  /** What was wrong with the link that it came from. */
  problem?: string | undefined;
}

export function readSheet(query: Record<string, string | undefined>): Sheet {
  const start = query.start ? readPosition(query.start) : START;
  const name = (written = "") => Array.from(written).slice(0, NAME_LENGTH).join("");
  const names = { black: name(query.black), white: name(query.white) };
  if (!start)
    return { ...names, start: START, tree: plant([""], ""), problem: text.analysis.badStart };

  let problem: string | undefined;
  const lines = (query.moves ?? "")
    .toLowerCase()
    .split("_")
    .map((line) => {
      let position = start;
      for (const [i, square] of squaresOf(line).entries()) {
        if (!legalMoves(position).includes(square)) {
          problem ??= text.analysis.badMove(i + 1, square);
          return line.slice(0, 2 * i);
        }
        position = play(position, square).position;
      }
      return line;
    });
  const line = lines[Number(query.line ?? 0)] ?? lines[0] ?? "";
  const at = /^\d+$/.test(query.at ?? "") ? Number(query.at) : Infinity;
  return {
    ...names,
    start,
    problem,
    tree: { ...plant(lines, line), shown: Math.min(at, line.length / 2) },
  };
}

function linkTo({ tree: { lines, line, shown }, ...rest }: Sheet): string {
  const at = 2 * shown < line.length ? shown : undefined;
  return analysisLink({ ...rest, lines, line: lines.indexOf(line), at });
}

/** The sheet lives in the address, so that it can be shared and survives a reload. */
export function useSheet() {
  const { url, path, query, route } = useLocation();
  const [sheet, setSheet] = useState(() => readSheet(query));
  const known = useRef(url);
  const timer = useRef<number>();
  useEffect(() => {
    if (url === known.current) return;
    known.current = url;
    clearTimeout(timer.current);
    if (path === "/analysis") setSheet(readSheet(query));
  }, [url, path, query]);
  useEffect(() => () => clearTimeout(timer.current), []);

  const change = (next: Sheet) => {
    setSheet({ ...next, problem: undefined });
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => route((known.current = linkTo(next)), true), WRITE_MS);
  };
  /** Another game is another page of the history, so that Back returns to the work on this one. */
  const open = (next: Sheet) => {
    setSheet(next);
    clearTimeout(timer.current);
    route((known.current = linkTo(next)));
  };
  return { sheet, setSheet: change, openSheet: open };
}
