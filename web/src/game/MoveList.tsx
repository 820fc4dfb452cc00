import "./moves.css";

import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Stone } from "../board/Stone";
import { opponent, type Ply } from "../rules/reversi";
import { text } from "../text";

interface Props {
  plies: Ply[];
  /** Move numbers, from 1. */
  automatic: number[];
}

export function MoveList({ plies, automatic }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // An observer reports once at the start, and again when the phone is turned.
    const showLatest = new ResizeObserver(() => {
      element.scrollTo(element.scrollWidth, element.scrollHeight);
    });
    showLatest.observe(element);
    return () => showLatest.disconnect();
  }, [plies.length]);

  if (plies.length === 0) return <p class="moves no-moves muted">{text.game.noMoves}</p>;
  return (
    <ol ref={list} class="moves" tabIndex={0} aria-label={text.game.moves}>
      {plies.map(({ square, colour, passed }, i) => (
        <Fragment key={i}>
          <li aria-current={i === plies.length - 1}>
            <small>{i + 1}</small>
            <Stone colour={colour} />
            <span class="visually-hidden"> {text.colour[colour]} </span>
            <b>{square}</b>
            {automatic.includes(i + 1) && <span class="tag">{text.game.auto}</span>}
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
      ))}
    </ol>
  );
}
