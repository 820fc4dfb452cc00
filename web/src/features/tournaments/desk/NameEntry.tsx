import { useRef, useState } from "preact/hooks";

import { explainOrder } from "../../../shared/tournaments/wording";
import { Button } from "../../../shared/ui/Button";
import { useId } from "../../../shared/ui/id";
import { announce } from "../../../shared/ui/Messages";
import { tournamentText } from "../../../text/tournaments";
import type { Feed } from "../feed";

const words = tournamentText.entrants;

interface Failure {
  name: string;
  reason: string;
}

/** The field is free for the next name at once. Names are sent in turn, and one that fails stays in view. */
export function NameEntry({ feed }: { feed: Feed }) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const queue = useRef(Promise.resolve());
  const [waiting, setWaiting] = useState(0);
  const [failures, setFailures] = useState<Failure[]>([]);
  const forget = (name: string) => setFailures((all) => all.filter((it) => it.name !== name));

  const enter = (lines: string) => {
    const names = lines.split(/[\r\n]+/).map((line) => line.replace(/\s+/g, " ").trim());
    for (const name of names.filter(Boolean)) {
      setWaiting((n) => n + 1);
      queue.current = queue.current.then(async () => {
        forget(name);
        try {
          await feed.order("entrants", { name });
          announce(words.added(name));
        } catch (error) {
          setFailures((all) => [...all, { name, reason: explainOrder(error) }]);
        }
        setWaiting((n) => n - 1);
      });
    }
  };
  const fill = (name: string) => {
    if (field.current) field.current.value = name;
    field.current?.focus();
  };

  return (
    <form
      class="text-field"
      onSubmit={(event) => {
        event.preventDefault();
        enter(field.current?.value ?? "");
        fill("");
      }}
    >
      <label for={id}>{words.name}</label>
      <div class="desk-name">
        <input
          ref={field}
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="enter"
          spellcheck={false}
          aria-describedby={`${id}-note`}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData("text").trim() ?? "";
            if (!/[\r\n]/.test(pasted)) return;
            event.preventDefault();
            enter(pasted);
          }}
        />
        <button class="button">{words.add}</button>
      </div>
      <small id={`${id}-note`}>{waiting > 1 ? words.adding(waiting) : words.nameRule}</small>
      {failures.map(({ name, reason }) => (
        <div key={name} class="desk-failure" role="alert">
          <p class="form-problem">
            <bdi>{name}</bdi> · {reason}
          </p>
          <Button
            onPress={() => {
              forget(name);
              fill(name);
            }}
          >
            {words.edit}
          </Button>
        </div>
      ))}
    </form>
  );
}
