import type { Ply } from "../../model/reversi";
import { text } from "../../text";
import { Stone } from "../ui/Stone";

interface Props {
  label: string;
  plies: Ply[];
  /** How many of them are on the board. */
  shown?: number | undefined;
  onPick: (moves: number) => void;
}

/** A line of play. Only its first move is a stop for the Tab key: the arrow keys step on from it. */
export function LineMoves({ label, plies, shown, onPick }: Props) {
  return (
    <div class="line-moves" role="group" aria-label={label}>
      {plies.map(({ square, colour }, i) => (
        <button
          key={square}
          type="button"
          tabIndex={i ? -1 : 0}
          aria-current={shown === i + 1}
          onClick={() => onPick(i + 1)}
        >
          <Stone colour={colour} />
          <span class="visually-hidden">{text.colour[colour]} </span>
          {square}
        </button>
      ))}
    </div>
  );
}
