import "./fields.css";
import "./form.css";

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";

import { explain, Refused } from "../../api/http";
import { text } from "../../text";
import { IconButton } from "./Button";
import { useId } from "./id";
import { toast } from "./Messages";

interface Failure {
  field: string | undefined;
  reason: string;
}

const LastFailure = createContext<Failure | null>(null);

/** For a form's `blame`: the refusals of a new name. */
export const blameName = (field: string) => ({
  bad_name: field,
  name_taken: field,
  offensive_name: field,
});

interface FormProps {
  submit: string;
  danger?: boolean;
  /** The field that each of the server's refusal codes is about. Others concern the whole form. */
  blame: Record<string, string>;
  /** Where a refusal needs other words than the usual. */
  reword?: (error: unknown) => string;
  onSubmit: (typed: (field: string) => string) => Promise<void>;
  children: ComponentChildren;
}

/** The browser keeps the values, so that whatever a password manager fills in is what is sent. */
export function Form({ submit, danger, blame, reword = explain, onSubmit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  const send = async (form: HTMLFormElement) => {
    const input = (field: string) => form.querySelector<HTMLInputElement>(`[name=${field}]`);
    setBusy(true);
    setFailure(null);
    try {
      await onSubmit((field) => input(field)?.value ?? "");
    } catch (error) {
      const field = error instanceof Refused ? blame[error.problem.code] : undefined;
      setFailure({ field, reason: reword(error) });
      if (field) input(field)?.focus();
      if (!form.isConnected) toast(reword(error), "problem"); // closed before the answer came
    }
    setBusy(false);
  };

  return (
    <form
      class="form"
      method="post"
      onInput={() => setFailure(null)}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void send(event.currentTarget);
      }}
    >
      <LastFailure.Provider value={failure}>{children}</LastFailure.Provider>
      {failure && !failure.field && (
        <p class="form-problem" role="alert">
          {failure.reason}
        </p>
      )}
      <button class={`button ${danger ? "danger" : "primary"}`} aria-busy={busy}>
        {submit}
      </button>
    </form>
  );
}

interface TextFieldProps {
  name: string;
  label: string;
  rule?: string;
  initial?: string;
  longest?: number;
  optional?: boolean;
  autocomplete: "username" | "current-password" | "new-password" | "off";
}

export function TextField(props: TextFieldProps) {
  const { name, label, rule, initial, longest, optional, autocomplete } = props;
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  const failure = useContext(LastFailure);
  const problem = failure?.field === name ? failure.reason : null;
  const isPassword = autocomplete.endsWith("password");
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          name={name}
          class="input"
          type={isPassword && !revealed ? "password" : "text"}
          dir={isPassword ? undefined : "auto"}
          defaultValue={initial}
          maxLength={longest}
          required={!optional}
          autocomplete={autocomplete}
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={problem !== null}
          aria-describedby={`${id}-note`}
        />
        {isPassword && (
          <IconButton
            icon="eye"
            label={text.entry.showPassword}
            pressed={revealed}
            onPress={() => setRevealed(!revealed)}
          />
        )}
      </div>
      <small id={`${id}-note`} class={problem ? "form-problem" : undefined} aria-live="polite">
        {problem ?? rule}
      </small>
    </div>
  );
}
