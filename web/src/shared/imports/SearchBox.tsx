import "../ui/fields.css";

import { useEffect, useRef, useState } from "preact/hooks";

const REST_MS = 250;
export const LONGEST_SEARCH = 200;

interface Props {
  label: string;
  /** Otherwise the label stands in the box. */
  labelled?: boolean;
  value: string;
  onSearch: (words: string) => void;
}

/** It searches when the typing rests. */
export function SearchBox({ label, labelled, value, onSearch }: Props) {
  const [typed, setTyped] = useState(value);
  const sent = useRef(value);
  const search = useRef(onSearch);
  search.current = onSearch;
  useEffect(() => {
    if (value !== sent.current) setTyped((sent.current = value));
  }, [value]);
  useEffect(() => {
    if (typed === sent.current) return;
    const timer = window.setTimeout(() => search.current((sent.current = typed)), REST_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label class="search-box">
      <span class={labelled ? undefined : "visually-hidden"}>{label}</span>
      <input
        class="input"
        type="search"
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={LONGEST_SEARCH}
        placeholder={labelled ? undefined : label}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </label>
  );
}
