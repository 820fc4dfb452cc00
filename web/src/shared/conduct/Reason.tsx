import "./reason.css";

import { useId } from "../ui/id";

/** For a `Form`, which reads it as `reason`. */
export function ReasonField(props: {
  label: string;
  rule?: string;
  longest: number;
  required: boolean;
}) {
  const id = useId();
  return (
    <div class="text-field">
      <label for={id}>{props.label}</label>
      <textarea
        id={id}
        name="reason"
        class="input reason-field"
        dir="auto"
        rows={3}
        maxLength={props.longest}
        required={props.required}
        aria-describedby={`${id}-note`}
        onBlur={({ currentTarget }) => (currentTarget.value = currentTarget.value.trim())}
      />
      <small id={`${id}-note`}>{props.rule}</small>
    </div>
  );
}

/** Somebody's own words, set apart from the site's. */
export function Reason({ children }: { children: string }) {
  return children ? (
    <blockquote class="reason" dir="auto">
      {children}
    </blockquote>
  ) : null;
}
