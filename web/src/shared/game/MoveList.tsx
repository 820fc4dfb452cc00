import "./moves.css";

import { type ComponentChildren, Fragment } from "preact";

import { Stone } from "../ui/Stone";
import { opponent, type Ply } from "../../model/reversi";
import { text } from "../../text";
import { useFollow } from "./useFollow";

interface Props {
  plies: Ply[];
  /** Move numbers, from 1, as are `shown` and what is picked. */
  automatic: number[];
  shown?: number;
  /** How many of the first moves were given, and not played. */
  given?: number;
  /** What is written after a move. */
  note?: (move: number) => ComponentChildren;
  onPick?: (move: number) => void;
}

export function MoveList(props: Props) {
  const { plies, automatic, given = 0, shown = plies.length, note, onPick } = props;
  const list = useFollow<HTMLOListElement>(shown);

  if (plies.length === 0) return <p class="moves no-moves muted">{text.game.noMoves}</p>;
  return (
    <ol ref={list} class="moves" tabIndex={0} aria-label={text.game.moves}>
      {plies.map(({ square, colour, passed }, i) => {
        const move = (
          <>
            <small>{i + 1}</small>
            <Stone colour={colour} />
            <span class="visually-hidden"> {text.colour[colour]} </span>
            <b>{square}</b>
            {automatic.includes(i + 1) && <span class="tag">{text.game.auto}</span>}
            {i < given && <span class="tag given">{text.terms.given}</span>}
            {note?.(i + 1)}
          </>
        );
        return (
          <Fragment key={i}>
            <li aria-current={i + 1 === shown}>
              {onPick ? (
                <button type="button" tabIndex={-1} onClick={() => onPick(i + 1)}>
                  {move}
                </button>
              ) : (
                move
              )}
            </li>
            {passed && (
              <li class="muted">
                <small />
                <Stone colour={opponent(colour)} />
                <span class="visually-hidden">{text.colour[opponent(colour)]} </span>
                <i>{text.game.pass}</i>
              </li>
            )}
          </Fragment>
        );
      })}
    </ol>
  );
}
