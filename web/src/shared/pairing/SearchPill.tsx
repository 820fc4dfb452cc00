import "./pill.css";

import { useLocation } from "preact-iso";

import { text } from "../../text";
import { IconButton } from "../ui/Button";
import { addressOf, search, stopSearch } from "./search";

/** Shows on every other page that a game may start at any moment. */
export function SearchPill() {
  const { path } = useLocation();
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
