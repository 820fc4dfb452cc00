import { useLayoutEffect, useState } from "preact/hooks";

/** Safari refuses a page that rewrites its address at every repeat of a held key. */
const WRITE_MS = 150;

/** How many of a game's moves are on the board. The address keeps it, for Back and a reload. */
export function useShown(length: number, atFirst: number): [number, (moves: number) => void] {
  const [page] = useState(location.pathname);
  const [chosen, choose] = useState(() => movesIn(location.search, length));
  useLayoutEffect(() => {
    if (chosen === null) return;
    const write = () => {
      if (location.pathname !== page || movesIn(location.search, length) === chosen) return;
      const address = new URL(location.href);
      address.searchParams.set("at", String(chosen));
      // Not through the router, which would drop what dialogs keep in the entry's state.
      history.replaceState(history.state, "", address);
    };
    const timer = setTimeout(write, WRITE_MS);
    const listening = new AbortController();
    // Before a link is followed, and after Back has closed a dialog over an older entry.
    addEventListener("click", write, { capture: true, signal: listening.signal });
    addEventListener("popstate", write, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [page, chosen, length]);
  return [chosen ?? atFirst, choose];
}

/** The move that an address names, or the last if the game is shorter than that. */
export function movesIn(search: string, length: number): number | null {
  const written = new URLSearchParams(search).get("at") ?? "";
  return /^\d+$/.test(written) ? Math.min(Number(written), length) : null;
}
