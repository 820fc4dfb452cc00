import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

import { Icon, type IconName } from "./Icon";

const DOUBLE_TAP_MS = 400;

export interface ButtonProps {
  kind?: "plain" | "primary" | "danger" | "quiet";
  icon?: IconName;
  /** Unlike a disabled button, an unavailable one keeps the keyboard's focus. */
  unavailable?: boolean;
  /** While a returned promise is pending, further presses do nothing. */
  onPress: () => unknown;
  /** Where a second press would undo the first or go too far: a double tap counts as one. */
  single?: boolean;
  children: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, unavailable, single, onPress, children } = props;
  const [busy, setBusy] = useState(false);
  const tappedAt = useRef(-Infinity);
  const press = (event: MouseEvent) => {
    // Not every browser counts taps as it counts clicks.
    const isRepeat = event.detail > 1 || event.timeStamp - tappedAt.current < DOUBLE_TAP_MS;
    if (busy || unavailable || (single && isRepeat)) return;
    if (event.detail && matchMedia("(pointer: coarse)").matches) tappedAt.current = event.timeStamp;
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
