import "./terms.css";

import { useRef } from "preact/hooks";

import { positionAfter, START, startOf } from "../../model/reversi";
import type { Opening } from "../../model/types";
import { text } from "../../text";
import { Diagram } from "../board/Board";
import { Choice } from "../ui/fields";

const words = text.terms;

type Chosen = Exclude<Opening, "xot" | null>;

/** A position is offered once one has been brought here, as from the analysis board. */
export function OpeningChoice(props: { value: Opening; onChange: (opening: Opening) => void }) {
  const { value, onChange } = props;
  const brought = useRef<Chosen | null>(null);
  if (value && value !== "xot") brought.current = value;
  const openings = { standard: null, xot: "xot", chosen: brought.current } as const;
  const kinds = (["standard", "xot", "chosen"] as const).slice(0, brought.current ? 3 : 2);
  return (
    <div class="opening-choice">
      <Choice<keyof typeof openings>
        legend={words.opening}
        options={kinds.map((kind) => ({ value: kind, label: words[kind] }))}
        value={value === null ? "standard" : value === "xot" ? "xot" : "chosen"}
        onChange={(kind) => onChange(openings[kind])}
      />
      <OpeningNote opening={value} />
    </div>
  );
}

/** What an unusual opening means, with a picture of a chosen position. */
export function OpeningNote({ opening }: { opening: Opening }) {
  if (opening === null) return null;
  if (opening === "xot") return <small>{words.xotDetail}</small>;
  const [moves, start] = Array.isArray(opening)
    ? [opening, START]
    : [opening.moves, startOf(opening)];
  const { board, toMove } = positionAfter(moves, start);
  return (
    <div class="chosen-position">
      <Diagram cells={board} />
      <small>
        {toMove && <strong>{text.game.turnOf(text.colour[toMove])}</strong>} {words.chosenDetail}
      </small>
    </div>
  );
}
