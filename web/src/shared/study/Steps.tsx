import { useLayoutEffect } from "preact/hooks";

import { text } from "../../text";
import { Button } from "../ui/Button";

const CONTROLS = [
  { name: "first", key: "Home", by: -Infinity },
  { name: "previous", key: "ArrowLeft", by: -1 },
  { name: "next", key: "ArrowRight", by: 1 },
  { name: "last", key: "End", by: Infinity },
] as const;
/** Where these keys have their own work. */
const TAKEN = "[role=grid], dialog, input, select";

interface Props {
  /** How many moves are on the board, of `length`. */
  shown: number;
  length: number;
  goTo: (moves: number) => void;
  /** Shift with an arrow key: -1 or 1. */
  onJump?: (by: number) => void;
}

/** Buttons that step through a line, and the keys that do the same anywhere on the page. */
export function Steps({ shown, length, goTo, onJump }: Props) {
  const step = (by: number) => goTo(Math.max(0, Math.min(length, shown + by)));
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = CONTROLS.find(({ key }) => key === event.key)?.by;
      const taken = event.target instanceof Element && event.target.closest(TAKEN);
      if (!by || taken || event.altKey || event.metaKey) return;
      event.preventDefault();
      if (onJump && event.shiftKey && Math.abs(by) === 1) onJump(by);
      else step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <div class="actions steps" role="group" aria-label={text.replay.controls}>
      {CONTROLS.map(({ name, by }) => (
        <Button
          key={name}
          icon={name}
          unavailable={shown === (by < 0 ? 0 : length)}
          onPress={() => step(by)}
        >
          {text.replay[name]}
        </Button>
      ))}
    </div>
  );
}
