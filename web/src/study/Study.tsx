import "../game/game.css";
import "../game/moves.css";
import "./study.css";

import type { ComponentChildren } from "preact";

import type { Colour, ColourChoice } from "../api/types";
import { Stone } from "../board/Stone";
import { text } from "../text";
import { useTitle } from "../ui/title";

interface Props {
  title: string;
  side: (colour: Colour) => ComponentChildren;
  dial: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** A board to think over, with a panel beside or below it. */
export function Study({ title, side, dial, board, children }: Props) {
  useTitle(title);
  return (
    <div class="game study">
      <h1 class="visually-hidden">{title}</h1>
      <div class="score-bar" role="group" aria-label={text.game.score}>
        {side("black")}
        {dial}
        {side("white")}
      </div>
      {/* A click leaves the focus where it is, so that the arrow keys go on stepping. */}
      <div class="table" onMouseDown={(event) => event.preventDefault()}>
        {board}
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}

interface CommentProps {
  stone: ColourChoice;
  title: string;
  tag?: string | false | null | undefined;
  tone?: "good" | "bad" | undefined;
  children: ComponentChildren;
}

/** What there is to say about the position on the board. */
export function Comment({ stone, title, tag, tone, children }: CommentProps) {
  return (
    <div class="comment" data-tone={tone}>
      <div class="comment-head">
        <Stone colour={stone} />
        <h2>{title}</h2>
        {tag && <span class="tag">{tag}</span>}
      </div>
      {children}
    </div>
  );
}
