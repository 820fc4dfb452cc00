import "./fields.css";

import type { ComponentChildren } from "preact";

import { useId } from "./id";

interface ChoiceProps<T> {
  legend: string;
  layout?: "row" | "list";
  options: { value: T; label: ComponentChildren; detail?: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** One of a few options: radio buttons, drawn as segments or as a list. */
export function Choice<T>({ legend, layout = "row", options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class={`choice-${layout}`}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
            {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A line of a form: the label on one side, its control on the other. */
export function Field(props: { label: string; detail?: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>
        {props.label} {props.detail && <small>{props.detail}</small>}
      </span>
      {props.children}
    </label>
  );
}

interface SelectProps {
  label: string;
  options: { value: number; label: string }[];
  value: number;
  onChange: (value: number) => void;
}

/** One of many numbers. */
export function Select({ label, options, value, onChange }: SelectProps) {
  return (
    <Field label={label}>
      <select
        class="input"
        value={value}
        onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Switch(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <Field label={props.label}>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={props.on}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
    </Field>
  );
}
