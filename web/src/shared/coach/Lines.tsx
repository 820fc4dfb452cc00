import "./lines.css";

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Explanation } from "../../model/types";
import type { Position } from "../../model/reversi";
import { pageText } from "../../text/pages";
import { Board } from "../board/Board";
import { LineMoves } from "../study/LineMoves";
import { narrate, useNarration } from "../study/narration";
import { Comment } from "../study/Study";
import { IconButton } from "../ui/Button";
import { Choice } from "../ui/fields";
import { lookAt, type Looking, pliesOf, type Which } from "./looking";

const words = pageText.coach;

interface Props {
  before: Position;
  explanation: Explanation;
  looking: Looking;
}

export function linePosition({ before, explanation, looking }: Props): Position {
  return pliesOf(before, explanation, looking.which)[looking.at - 1]?.position ?? before;
}

/** What the line shows of the chosen reason, if the board is at that point. */
function evidenceIn({ explanation, looking: { which, at, reason } }: Props) {
  const chosen = explanation.reasons[reason];
  if (!chosen || chosen[which].at !== at) return undefined;
  const label = words.marked(chosen);
  return { ...chosen[which], label, isBad: which === "played" };
}

type Movable = Props & { onChange: (looking: Looking) => void };

export function lineSteps({ explanation, looking, onChange }: Movable) {
  const goTo = (at: number) => onChange({ ...looking, at });
  return { shown: looking.at, length: explanation[`${looking.which}_line`].length, goTo };
}

export function LinesBoard(props: Movable) {
  const { explanation, looking, onChange } = props;
  const line = explanation[`${looking.which}_line`];
  return (
    <Board
      cells={linePosition(props).board}
      last={line[looking.at - 1]}
      marks={evidenceIn(props)}
      onPick={(square) => onChange({ ...looking, at: line.indexOf(square) + 1 || looking.at })}
    />
  );
}

interface LinesProps extends Props {
  /** The reader made the move. */
  mine: boolean;
  onChange: (looking: Looking | null) => void;
  children?: ComponentChildren;
}

/** The best play after a move and after the best one, with what the coach sees in them. */
export function Lines(props: LinesProps) {
  const { before, explanation, looking, mine, onChange, children } = props;
  const { which, at } = looking;
  const [played = "", best = ""] = [explanation.played_line[0], explanation.instead_line[0]];
  const plies = pliesOf(before, explanation, which);
  const mover = plies[0]?.colour ?? "black";
  const evidence = evidenceIn(props);
  const caption = evidence && words.caption(evidence.label, evidence.count);
  const names = { played: words.afterPlayed(played), instead: words.afterBest(best) };
  useNarration([names[which], narrate(plies[at - 1], at), caption].join(" "));
  const box = useRef<HTMLDivElement>(null);
  // The button that opened the lines is gone, and from here the arrow keys step through them.
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);
  const back = <IconButton icon="close" label={words.close} onPress={() => onChange(null)} />;
  const choose = (other: Which) => {
    const length = explanation[`${other}_line`].length;
    const same = { ...looking, which: other, at: Math.min(at, length) };
    onChange(evidence ? lookAt(explanation, looking.reason, other) : same);
  };
  return (
    <Comment stone={mover} title={words.compared(played, best)} corner={back}>
      <div ref={box} class="lines" tabIndex={-1}>
        <Choice
          legend={words.whichLine}
          options={(["played", "instead"] as const).map((it) => ({ value: it, label: names[it] }))}
          value={which}
          onChange={choose}
        />
        <LineMoves
          label={names[which]}
          plies={plies}
          shown={at}
          onPick={(moves) => onChange({ ...looking, at: moves })}
        />
        {explanation.reasons.length === 0 && <p class="muted">{words.noReason}</p>}
        {explanation.reasons.map((reason, i) => (
          <button
            key={reason.kind}
            type="button"
            class="reason"
            aria-pressed={Boolean(evidence) && i === looking.reason}
            onClick={() => onChange(lookAt(explanation, i, which))}
          >
            {words.reason(reason, mover, mine)}
            {evidence && i === looking.reason && <small data-which={which}>{caption}</small>}
          </button>
        ))}
      </div>
      {children}
    </Comment>
  );
}
