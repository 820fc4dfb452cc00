import type { Person } from "../../model/types";
import { nameOf } from "./people";

/** A name up to this long fits anywhere, and may well be part of another word. */
const SHORT = 8;

interface Props {
  words: string;
  people: Person[];
  /** Keeps to one line, where the name has whatever room the other words leave. */
  oneLine?: boolean;
}

/** A sentence in which someone's long name is cut short, so that the rest stays in sight. */
export function Named({ words, people, oneLine }: Props) {
  const [name] = people
    .map(nameOf)
    .filter((each) => each.length > SHORT && words.includes(each))
    .sort((a, b) => b.length - a.length);
  if (!name) return <>{words}</>;
  const at = words.indexOf(name);
  return (
    <span class={oneLine ? "named-line" : "named"}>
      {words.slice(0, at)}
      <bdi class="one-line">{name}</bdi>
      {words.slice(at + name.length)}
    </span>
  );
}
