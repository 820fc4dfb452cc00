import { text } from "../../text";
import type { Choices } from "./choices";

const words = text.history;

interface Props {
  choices: Choices;
  /** Names by id. */
  opponents: Record<string, string>;
  onChange: (choices: Choices) => void;
}

export function Filters({ choices, opponents, onChange }: Props) {
  const { opponent } = choices;
  const lists = {
    opponent:
      opponent && !(opponent in opponents)
        ? { ...opponents, [opponent]: words.someone }
        : opponents,
    result: text.profile.outcome,
    colour: text.colour,
    pool: words.pools,
  };
  const control = (name: keyof Choices) => ({
    class: "input",
    value: choices[name] ?? "",
    onChange: (event: { currentTarget: { value: string } }) =>
      onChange({ ...choices, [name]: event.currentTarget.value }),
  });
  return (
    <div class="filters" role="group" aria-label={words.filter}>
      {(["opponent", "result", "colour", "pool"] as const).map((name) => (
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
      ))}
      {(["since", "until"] as const).map((name) => (
        <label key={name} class="filter-day">
          <span>{words[name]}</span>
          <input type="date" max="9999-12-31" {...control(name)} />
        </label>
      ))}
    </div>
  );
}
