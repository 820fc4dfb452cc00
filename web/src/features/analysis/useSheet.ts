import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { analysisLink, explorerLink } from "../../shared/study/link";
import { linkTo, readSheet, type Sheet } from "../../shared/study/sheet";

/** Safari refuses a page that rewrites its address at every repeat of a held key. */
const WRITE_MS = 150;

const inAddress = (query: Record<string, string>) => readSheet(query, location.hash.slice(1));

/** The sheet lives in the address, so that it can be shared and survives a reload. */
export function useSheet() {
  const { url, path, query, route } = useLocation();
  const [sheet, setSheet] = useState(() => inAddress(query));
  const exploring = path === "/explorer";
  const known = useRef(url);
  const timer = useRef<number>();
  useEffect(() => {
    if (url === known.current) return;
    known.current = url;
    clearTimeout(timer.current);
    if (exploring || path === "/analysis") setSheet(inAddress(query));
  }, [url, path, query, exploring]);
  useEffect(() => () => clearTimeout(timer.current), []);

  const write = (next: Sheet, explores: boolean) => {
    clearTimeout(timer.current);
    route((known.current = linkTo(next, explores ? explorerLink : analysisLink)), true);
  };
  const change = (next: Sheet) => {
    setSheet({ ...next, problem: undefined });
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => write(next, exploring), WRITE_MS);
  };
  /** Another game is another page of the history, so that Back returns to the work on this one. */
  const open = (next: Sheet) => {
    setSheet(next);
    clearTimeout(timer.current);
    route((known.current = linkTo(next)));
  };
  const setExploring = (explores: boolean) => write(sheet, explores);
  return { sheet, setSheet: change, openSheet: open, exploring, setExploring };
}
