import type { ComponentChildren } from "preact";

export interface Stepping {
  /** How many moves are on the board, of `length`. */
  shown: number;
  length: number;
  goTo: (moves: number) => void;
}

interface Props extends Stepping {
  class: string;
  label: string;
  /** What the chart says of the move that is shown. */
  reading: string;
  children: ComponentChildren;
}

/** A chart along a game's moves, to point at or drag across. The page's arrow keys move it. */
export function Scrubber({ shown, length, goTo, label, reading, children, ...rest }: Props) {
  const point = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (event.clientX - left) / width));
    goTo(Math.round(share * length));
  };
  return (
    <div
      class={`scrubber ${rest.class}`}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={shown}
      aria-valuetext={reading}
      onPointerUp={point}
      onPointerMove={(event) => event.buttons === 1 && event.movementX !== 0 && point(event)}
    >
      {children}
    </div>
  );
}
