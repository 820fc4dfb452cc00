import type { Colour, MoveReview, Review } from "../../model/types";
import { countDiscs, type Ply } from "../../model/reversi";
import { Comment } from "../../shared/study/Study";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { nearestMistake } from "./useReview";

const words = pageText.review;

interface StartProps {
  review: Review | null;
  /** The reader's side, if they played. */
  side: Colour | undefined;
  /** Set where the board shows a move that was given. */
  given: { number: number; ply: Ply } | undefined;
  goTo: (moves: number) => void;
}

/** Before the first move that anyone played. */
export function StartComment({ review, side, given, goTo }: StartProps) {
  const own = side && nearestMistake(review, 0, 1, side);
  const first = own ?? nearestMistake(review, 0, 1);
  return (
    <Comment
      stone={given?.ply.colour ?? "random"}
      title={given ? words.givenMove(given.number, given.ply.square) : words.start}
    >
      <p class="muted">{given ? words.notJudged : words.reading}</p>
      <small class="keys-note">{words.keys}</small>
      {review?.complete && first && (
        <div class="button-row">
          <Button kind="primary" icon="arrow" onPress={() => goTo(first)}>
            {own ? words.ownFirstMistake : words.firstMistake}
          </Button>
        </div>
      )}
    </Comment>
  );
}

interface Props {
  number: number;
  ply: Ply;
  /** Missing until the review has reached this move. */
  move: MoveReview | undefined;
  /** What the coach says of it, if it is a mistake. */
  advice: string;
  decisive: boolean;
  namesBest: boolean;
  onExplain: () => void;
  onRetry: (move: MoveReview) => void;
}

export function MoveComment(props: Props) {
  const { number, ply, move, advice, decisive, namesBest, onExplain, onRetry } = props;
  const isBest = move !== undefined && Math.round(move.loss) === 0;
  const praise = isBest && (move.values.length > 1 ? words.best : words.only);
  return (
    <Comment
      stone={ply.colour}
      title={words.move(number, ply.colour, ply.square)}
      tone={move?.grade ? (move.grade === "slip" ? "warn" : "bad") : isBest ? "good" : undefined}
      tag={decisive ? words.decisive : move?.grade ? words.grade[move.grade] : praise}
    >
      {advice && (
        <p>
          <strong>{advice}</strong>
        </p>
      )}
      <p class="muted">{move ? figures(move, ply, namesBest) : words.making}</p>
      {move?.advice && (
        <div class="button-row">
          <Button kind="primary" onPress={() => onRetry(move)}>
            {words.retry}
          </Button>
          {move.explanation && (
            <Button onPress={onExplain}>
              {move.explanation.reasons.length > 0 ? words.showWhy : words.showLines}
            </Button>
          )}
        </div>
      )}
    </Comment>
  );
}

/** The graph's own number, in words. */
export const outlookAfter = ({ lead, exact }: MoveReview) => pageText.study.outlook(lead, exact);

export function figures(move: MoveReview, { position }: Ply, namesBest: boolean): string {
  const { loss, exact, best, colour, chance, chance_lost: lost } = move;
  const after = colour === "black" ? chance : 1 - chance;
  return [
    Math.round(loss) > 0 && words.costs(loss, exact),
    move.grade && move.grade !== "slip" && words.chanceFalls(colour, after + lost, after),
    namesBest && words.bestWas(best),
    position.toMove ? outlookAfter(move) : pageText.study.ending(countDiscs(position.board)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A move's cost, for the move list. */
export function Loss({ move }: { move: MoveReview | undefined }) {
  if (!move || Math.round(move.loss) === 0) return null;
  return (
    <span
      class="loss"
      data-mistake={move.grade ?? undefined}
      role="img"
      aria-label={pageText.review.lost(move.loss)}
    >
      {pageText.study.score(-Math.round(move.loss))}
    </span>
  );
}
