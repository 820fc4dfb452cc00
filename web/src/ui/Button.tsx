import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { Icon, type IconName } from "./Icon";

export interface ButtonProps {
  kind?: "plain" | "primary" | "danger" | "quiet";
  icon?: IconName;
  /** Unlike a disabled button, an unavailable one keeps the keyboard's focus. */
  unavailable?: boolean;
  /** While a returned promise is pending, further presses do nothing. */
  onPress: () => unknown;
  /** For a button that becomes its own opposite: a double click counts as one press. */
  toggles?: boolean;
  children: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, unavailable, toggles, onPress, children } = props;
  const [busy, setBusy] = useState(false);
  const press = ({ detail: clicks }: MouseEvent) => {
    if (busy || unavailable || (toggles && clicks > 1)) return;
    const work = onPress();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  };
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-disabled={unavailable || busy}
      aria-busy={busy}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onPress: () => void;
}

export function IconButton({ icon, label, pressed, onPress }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}
