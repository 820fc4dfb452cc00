import "../game/game.css";
import "../game/moves.css";
import "./study.css";

import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Colour, ColourChoice } from "../../model/types";
import { Stone } from "../ui/Stone";
import { Dial, Side } from "../game/Side";
import { countDiscs, type Position } from "../../model/reversi";
import { text } from "../../text";
import { useTitle } from "../ui/title";

export type Who = Partial<
  Pick<ComponentProps<typeof Side>, "player" | "name" | "linked" | "facts">
>;

interface Props {
  title: string;
  position: Position;
  who: (colour: Colour) => Who;
  dial: ComponentProps<typeof Dial>;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** A board to think over, with a panel beside or below it. */
export function Study({ title, position, who, dial, board, children }: Props) {
  useTitle(title);
  const side = (colour: Colour) => (
    <Side
      colour={colour}
      discs={countDiscs(position.board)[colour]}
      toMove={position.toMove === colour}
      player={undefined}
      linked={false}
      facts={[]}
      {...who(colour)}
    />
  );
  return (
    <div class="game study">
      <h1 class="visually-hidden">{title}</h1>
      <div class="score-bar" role="group" aria-label={text.game.score}>
        {side("black")}
        <Dial {...dial} />
        {side("white")}
      </div>
      {/* A click leaves the focus where it is, so that the arrow keys go on stepping. */}
      <div class="table" onMouseDown={(event) => event.preventDefault()}>
        {board}
      </div>
      <div class="panel" onClick={releaseArrows}>
        {children}
      </div>
    </div>
  );
}

/** A clicked switch would keep the arrow keys for itself. */
function releaseArrows({ target, detail }: MouseEvent): void {
  const isSwitch = target instanceof HTMLElement && target.matches("[type=radio]:not(dialog *)");
  if (isSwitch && detail > 0) target.blur();
}

interface CommentProps {
  stone?: ColourChoice;
  title: string;
  tag?: string | false | null | undefined;
  tone?: "good" | "warn" | "bad" | undefined;
  /** Closes a comment that the reader opened, which is brought into view. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** What there is to say about the position on the board. */
export function Comment({ stone, title, tag, tone, corner, children }: CommentProps) {
  const box = useRef<HTMLDivElement>(null);
  const wasOpened = Boolean(corner);
  useLayoutEffect(() => {
    if (!wasOpened) return;
    box.current?.scrollIntoView({ block: "nearest" });
    // Where it doesn't all fit, its beginning does.
    box.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [wasOpened]);
  return (
    <div ref={box} class="comment" data-tone={tone}>
      <div class="comment-head">
        {stone && <Stone colour={stone} />}
        <h2>{title}</h2>
        {tag && <span class="tag">{tag}</span>}
        {corner}
      </div>
      {children}
    </div>
  );
}
