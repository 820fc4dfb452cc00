import { useLayoutEffect, useState } from "preact/hooks";

import {
  COLOURS,
  countEmpty,
  discAt,
  type Position,
  readPosition,
  START,
  writePosition,
} from "../../model/reversi";
import type { Colour } from "../../model/types";
import { Board, focusBoard } from "../../shared/board/Board";
import { Comment, Study } from "../../shared/study/Study";
import { catchBack } from "../../shared/ui/back";
import { Button } from "../../shared/ui/Button";
import { Choice } from "../../shared/ui/fields";
import { announce } from "../../shared/ui/Messages";
import { Stone } from "../../shared/ui/Stone";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { type Brush, EMPTY_BOARD, flawOf, paint } from "./editing";

const words = pageText.editor;

const SIDES = COLOURS.map((value) => ({
  value,
  label: (
    <>
      <Stone colour={value} />
      {text.colour[value]}
    </>
  ),
}));

interface Props {
  from: Position;
  onDone: (position: Position) => void;
  /** The same function for as long as the editor is open. */
  onCancel: () => void;
}

/** Sets up any position that the site can play from. */
export function Editor({ from, onDone, onCancel }: Props) {
  const [board, setBoard] = useState(from.board);
  const [side, setSide] = useState(from.toMove ?? "black");
  const [brush, setBrush] = useState<Brush>("black");
  useLayoutEffect(() => catchBack(onCancel), [onCancel]);
  useLayoutEffect(() => {
    // On a phone it is opened from the foot of the page, where the board would cover its brushes.
    scrollTo(0, 0);
    focusBoard();
  }, []);

  const flaw = flawOf(board);
  const position = readPosition(writePosition({ board, toMove: side })) ?? START;
  const remark = () => {
    if (flaw) return words[flaw.kind](flaw.square);
    if (!position.toMove) return words.over;
    return position.toMove === side ? words.how : words.passes(side);
  };
  const pick = (square: string) => {
    const next = paint(board, square, brush);
    const disc = discAt(next, square);
    setBoard(next);
    announce(text.board.square(square, [disc ? text.board.disc[disc] : text.board.empty]));
  };
  const reset = () => {
    setBoard(START.board);
    setSide("black");
  };
  return (
    <Study
      title={words.title}
      position={{ board, toMove: side }}
      who={() => ({})}
      dial={{ label: pageText.puzzles.emptiesLabel, value: countEmpty(board) }}
      board={<Board cells={board} hint={flaw?.square} hintLabel={words.flaw} onPick={pick} />}
    >
      <Choice<Brush>
        legend={words.brush}
        options={[...SIDES, { value: "erase", label: words.erase }]}
        value={brush}
        onChange={setBrush}
      />
      <Comment title={flaw ? words.impossible : words.title} tone={flaw ? "bad" : undefined}>
        <p role="status">{remark()}</p>
      </Comment>
      <Choice<Colour> legend={words.toMove} options={SIDES} value={side} onChange={setSide} />
      <div class="button-row tools pairs editor-tools">
        <Button icon="bin" onPress={() => setBoard(EMPTY_BOARD)}>
          {words.clear}
        </Button>
        <Button icon="undo" onPress={reset}>
          {words.reset}
        </Button>
        <Button onPress={onCancel}>{words.cancel}</Button>
        <Button kind="primary" unavailable={flaw !== null} onPress={() => onDone(position)}>
          {words.done}
        </Button>
      </div>
    </Study>
  );
}
