import type { MoveReview } from "../api/types";
import type { Ply } from "../rules/reversi";
import { Comment } from "../study/Study";
import { text } from "../text";
import { Button } from "../ui/Button";

const words = text.review;

interface Props {
  number: number;
  ply: Ply | undefined;
  /** Missing until the review has reached this move. */
  move: MoveReview | undefined;
  mine: boolean;
  decisive: boolean;
  onRetry: (move: MoveReview) => void;
}

export function MoveComment({ number, ply, move, mine, decisive, onRetry }: Props) {
  if (!ply) {
    return (
      <Comment stone="random" title={words.start}>
        <p class="muted">{words.keys}</p>
      </Comment>
    );
  }
  const isBest = move?.loss === 0;
  const praise = isBest && (move.values.length > 1 ? words.best : words.only);
  return (
    <Comment
      stone={ply.colour}
      title={words.move(number, ply.colour, ply.square)}
      tone={move?.advice ? "bad" : isBest ? "good" : undefined}
      tag={decisive ? words.decisive : move?.advice ? words.mistake : praise}
    >
      {move?.advice && (
        <p>
          <strong>{words.coach(move, mine)}</strong>
        </p>
      )}
      {move && <p class="muted">{figures(move)}</p>}
      {move && (move.advice || (decisive && !isBest)) && (
        <div class="button-row">
          <Button kind="primary" icon="repeat" onPress={() => onRetry(move)}>
            {words.retry}
          </Button>
        </div>
      )}
    </Comment>
  );
}

export function remarksOn(move: MoveReview, mine: boolean): string[] {
  return [...(move.advice ? [words.coach(move, mine)] : []), figures(move)];
}

function figures(move: MoveReview): string {
  const outlook = text.study.outlook(move.lead, move.exact);
  const isSaid = move.advice?.cause === "unclear" || move.advice?.cause === "throws_ending";
  return Math.round(move.loss) > 0 && !isSaid ? `${words.cost(move)} ${outlook}` : outlook;
}

/** A move's cost, for the move list. */
export function Loss({ move }: { move: MoveReview | undefined }) {
  if (!move || Math.round(move.loss) === 0) return null;
  return (
    <span
      class="loss"
      data-mistake={move.advice ? true : undefined}
      role="img"
      aria-label={words.lost(move.loss)}
    >
      {text.study.score(-Math.round(move.loss))}
    </span>
  );
}
