import type { ComponentChildren } from "preact";

import { isRefusal } from "../../api/http";
import { countDiscs, type Ply, type Position } from "../../model/reversi";
import { passNote } from "../../shared/study/narration";
import { Comment } from "../../shared/study/Study";
import type { Weighed } from "../../shared/study/useValues";
import { Withheld } from "../../shared/study/Withheld";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Icon } from "../../shared/ui/Icon";

const words = pageText.analysis;

interface Props {
  position: Position;
  last: Ply | undefined;
  weighed: Weighed;
  /** The address of this line's review. */
  review: string;
  /** More of what it says. */
  children: ComponentChildren;
}

/** What the engine makes of the position, or why it doesn't say. */
export function Verdict({ position, last, weighed, review, children }: Props) {
  const { board, toMove } = position;
  const { analysis, error } = weighed;
  const best = analysis?.values[0];
  if (!toMove) {
    const { black, white } = countDiscs(board);
    return (
      <Comment stone="random" title={words.over}>
        <p>{text.game.tally(black, white)}</p>
        {last && (
          <a class="button primary" href={review}>
            <Icon name="graph" />
            {pageText.review.make}
          </a>
        )}
      </Comment>
    );
  }
  return (
    <Comment
      stone={toMove}
      title={text.game.turnOf(text.colour[toMove])}
      tag={analysis?.opening && pageText.study.opening(analysis.opening)}
    >
      {best ? (
        <p>
          {[
            ...passNote(last),
            pageText.study.outlook(toMove === "black" ? best.score : -best.score, best.exact),
            words.best(best.square),
          ].join(" ")}
        </p>
      ) : isRefusal(error, "rate_limited") ? (
        <p role="status">{words.resting}</p>
      ) : error ? (
        <Withheld {...weighed} duringGame={words.inLiveGame} />
      ) : (
        <p class="muted">{words.thinking}</p>
      )}
      {children}
    </Comment>
  );
}
