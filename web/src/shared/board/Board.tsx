import "./board.css";
import "../ui/stone.css";

import { useRef, useState } from "preact/hooks";

import type { Colour, Value } from "../../model/types";
import { type Cells, COLUMNS, discAt, ROWS, SQUARES } from "../../model/reversi";
import { text } from "../../text";
import { Disc } from "./Disc";
import { squareAfterKey } from "./keys";

interface Props {
  cells: Cells;
  last?: string | undefined;
  lastWasAutomatic?: boolean;
  /** The server has not got the last move yet. */
  lastIsUnsent?: boolean;
  /** The squares that carry a dot, and the colour that would be placed there. */
  legal?: readonly string[];
  mover?: Colour | null;
  hint?: string | undefined;
  /** What the ring of `hint` stands for, if not a hint. */
  hintLabel?: string;
  /** Squares that the coach points at, and what they are. */
  marks?: { squares: readonly string[]; label: string; isBad: boolean } | undefined;
  /** A move that is chosen ahead of its turn. */
  ahead?: { square: string; colour: Colour } | undefined;
  /** Written on their squares. The best is first. */
  values?: readonly Value[] | undefined;
  /** Any square may be picked, so that the caller can say why one is no move. */
  onPick: (square: string) => void;
}

/** A board to play on, by pointer, keyboard or screen reader. It knows no rules. */
export function Board(props: Props) {
  const { cells, last, lastWasAutomatic, legal = [], mover, hint, values = [], onPick } = props;
  const { ahead, marks } = props;
  const lastWas = props.lastIsUnsent ? "unsent" : lastWasAutomatic ? "automatic" : null;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState("d4");

  const moveCursor = (event: KeyboardEvent, from: string) => {
    const to = squareAfterKey(from, event.key);
    if (!to || event.altKey || event.metaKey) return;
    event.preventDefault();
    grid.current?.querySelector<HTMLElement>(`[data-square=${to}]`)?.focus();
  };

  const cell = (square: string) => {
    const colour = discAt(cells, square);
    const isLegal = legal.includes(square);
    const value = values.find((each) => each.square === square);
    const isBest = value && value.score === values[0]?.score;
    const isMarked = marks?.squares.includes(square);
    const facts = [
      colour ? text.board.disc[colour] : text.board.empty,
      isLegal && text.board.legal,
      value && text.study.worth(value),
      isBest && text.study.bestMove,
      square === hint && (props.hintLabel ?? text.board.hint),
      isMarked && marks?.label,
      square === ahead?.square && text.board.ahead,
      square === last && text.board.last,
      square === last && lastWas && text.board[lastWas],
    ].filter((fact) => typeof fact === "string");
    return (
      <button
        key={square}
        type="button"
        role="gridcell"
        class="square"
        tabIndex={square === cursor ? 0 : -1}
        aria-label={text.board.square(square, facts)}
        data-square={square}
        data-legal={isLegal || undefined}
        data-hint={square === hint || undefined}
        data-last={square === last ? (lastWas ?? true) : undefined}
        onClick={() => onPick(square)}
        onFocus={() => setCursor(square)}
        onKeyDown={(event) => moveCursor(event, square)}
      >
        {colour && <Disc square={square} colour={colour} origin={last} />}
        {square === ahead?.square && !colour && <span class="ahead" data-colour={ahead.colour} />}
        {isMarked && <span class="mark" data-bad={marks?.isBad || undefined} />}
        {value && (
          <span class="value" data-exact={value.exact || undefined} data-best={isBest || undefined}>
            {text.study.score(value.score)}
          </span>
        )}
      </button>
    );
  };

  return (
    <div class="board">
      <div class="board-frame">
        <Coordinates along="columns" labels={COLUMNS} />
        <Coordinates along="rows" labels={ROWS} />
        <div
          ref={grid}
          class="squares"
          role="grid"
          aria-label={text.board.label}
          data-colour={mover}
        >
          {ROWS.map((row) => (
            <div key={row} role="row">
              {COLUMNS.map((column) => cell(column + row))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".square[tabindex='0']")?.focus();
}

/** A picture of a position, for decoration and for lists. */
export function Diagram({
  cells,
  last,
  legal,
  mover,
}: Pick<Props, "cells" | "last" | "legal" | "mover">) {
  return (
    <div class="board diagram" aria-hidden="true">
      <div class="board-frame">
        <div class="squares" data-colour={mover}>
          {SQUARES.map((square) => {
            const colour = discAt(cells, square);
            return (
              <span
                key={square}
                class="square"
                data-legal={legal?.includes(square) || undefined}
                data-last={square === last || undefined}
              >
                {colour && <Disc square={square} colour={colour} origin={last} />}
              </span>
            );
          })}
        </div>
      </div>
    </div>
  );
}

function Coordinates({ along, labels }: { along: "columns" | "rows"; labels: string[] }) {
  return (
    <div class={`coordinates ${along}`} aria-hidden="true">
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </div>
  );
}
