import "./push.css";
import "../ui/fields.css";

import { useEffect, useState } from "preact/hooks";

import { explain } from "../../api/http";
import { pageText } from "../../text/pages";
import { useId } from "../ui/id";
import { currentState, NoPushService, type PushState, turnOff, turnOn } from "./subscription";

const words = pageText.push;

/** The switch moves only once the change is stored. */
export function Notifications() {
  const [state, setState] = useState<PushState>("off");
  const [busy, setBusy] = useState(true);
  const [problem, setProblem] = useState<string | null>(null);
  const id = useId();

  const follow = async (step: () => Promise<PushState>) => {
    setBusy(true);
    setProblem(null);
    try {
      setState(await step());
    } catch (error) {
      setProblem(error instanceof NoPushService ? words.noService : explain(error));
    }
    setBusy(false);
  };
  useEffect(() => void follow(currentState), []);

  const note = { on: words.detail, off: words.detail, denied: words.denied };
  return (
    <div class="push-switch">
      <label class="field">
        <span>{words.label}</span>
        <input
          type="checkbox"
          role="switch"
          class="switch"
          checked={state === "on"}
          disabled={state === "unsupported"}
          aria-busy={busy}
          aria-describedby={id}
          onClick={(event) => {
            event.preventDefault();
            if (!busy) void follow(state === "on" ? turnOff : turnOn);
          }}
        />
      </label>
      <small id={id} class={problem ? "form-problem" : undefined} aria-live="polite">
        {problem ?? (state === "unsupported" ? whyUnsupported() : note[state])}
      </small>
    </div>
  );
}

function whyUnsupported(): string {
  return isSecureContext ? words.unsupported : words.insecure;
}
