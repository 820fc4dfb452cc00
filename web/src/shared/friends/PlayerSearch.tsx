import "./people.css";
import "../ui/fields.css";

import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";

import { explain } from "../../api/http";
import { meeting } from "../../api/meeting";
import { useAnswer } from "../../api/useAnswer";
import type { Person } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";

const words = pageText.friends;
const PAUSE_MS = 200;
const LONGEST = 100;

interface Props {
  row: (player: Person) => ComponentChildren;
  label?: string;
  find?: typeof meeting.find;
}

/** Finds accounts as a name is typed. `row` gives each one's list item. */
export function PlayerSearch({ row, label = words.name, find = meeting.find }: Props) {
  const [typed, setTyped] = useState("");
  const [name, setName] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setName(typed.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { answer, error, loading, reload } = useAnswer(
    useCallback(async () => (name ? (await find(name)).players : null), [name, find]),
  );
  return (
    <div class="player-search" role="search">
      <input
        class="input"
        type="search"
        dir="auto"
        maxLength={LONGEST}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={label}
        placeholder={label}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <small role="status" class={answer?.length ? "visually-hidden" : undefined}>
        {error ? explain(error) : answer && words.found(answer.length)}
      </small>
      {Boolean(error) && <Button onPress={reload}>{text.site.retry}</Button>}
      {!!answer?.length && (
        <ul class="people" aria-busy={loading}>
          {answer.map(row)}
        </ul>
      )}
    </div>
  );
}
