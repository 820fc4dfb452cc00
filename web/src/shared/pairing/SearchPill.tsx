import "./pill.css";

import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { text } from "../../text";
import { IconButton } from "../ui/Button";
import { wasInterrupted } from "./interrupted";
import { addressOf, enterBy, resumeSearch, search, stopSearch } from "./search";

/** Shows on every other page that a game may start at any moment. */
export function SearchPill() {
  const { path } = useLocation();
  useResuming();
  const current = search.value;
  if (!current || path === "/seek") return null;
  return (
    <span class="search-pill" data-problem={current.problem ? "" : undefined}>
      <a href={addressOf(current.wish)} title={current.problem ?? text.pairing.searching}>
        <span class="spinner" />
        <span class="visually-hidden">{current.problem ?? text.pairing.searching} </span>
        <span class="search-pill-name">{text.terms.pool[current.wish.pool]}</span>
      </a>
      <IconButton icon="close" label={text.pairing.stop} onPress={stopSearch} />
    </span>
  );
}

/** The search's own page does this for itself. */
function useResuming(): void {
  const [{ path, route }] = useState(useLocation());
  useEffect(() => {
    if (path === "/seek" || !wasInterrupted()) return;
    // If the site can't say who is playing, the search stays ended.
    resumeSearch({ onPaired: enterBy(route) }).catch(() => null);
  }, [path, route]);
}
