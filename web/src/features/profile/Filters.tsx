import { type Person, POOLS } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import type { Choices } from "./choices";
import { FindOpponent } from "./FindOpponent";

const words = pageText.history;

interface Props {
  choices: Choices;
  /** Names by id. */
  opponents: Record<string, string>;
  onChange: (choices: Choices) => void;
  onFound: (opponent: Person) => void;
}

export function Filters({ choices, opponents, onChange, onFound }: Props) {
  const { opponent } = choices;
  const lists = {
    opponent:
      opponent && !(opponent in opponents)
        ? { ...opponents, [opponent]: words.someone }
        : opponents,
    result: text.profile.outcome,
    colour: text.colour,
    pool: {
      ...Object.fromEntries(POOLS.map((id) => [id, text.terms.pool[id]])),
      none: words.unrated,
    },
  };
  const control = (name: keyof Choices) => ({
    class: "input",
    value: choices[name] ?? "",
    onChange: (event: { currentTarget: { value: string } }) =>
      onChange({ ...choices, [name]: event.currentTarget.value }),
  });
  const select = (name: keyof typeof lists) => (
    <label key={name}>
      <span>{words[name]}</span>
      <select {...control(name)}>
        <option value="">{words.any}</option>
        {Object.entries<string>(lists[name]).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="filters" role="group" aria-label={words.filter}>
      <div class="filter-opponent">
        {select("opponent")}
        <FindOpponent onFound={onFound} />
      </div>
      {(["result", "colour", "pool"] as const).map(select)}
      {(["since", "until"] as const).map((name) => (
        <label key={name} class="filter-day">
          <span>{words[name]}</span>
          <input type="date" max="9999-12-31" {...control(name)} />
        </label>
      ))}
    </div>
  );
}
