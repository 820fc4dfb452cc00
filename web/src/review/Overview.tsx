import "./review.css";

import { explain } from "../api/http";
import { text } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Graph } from "./Graph";
import { nearestMistake, type Reviewing } from "./useReview";

const words = text.review;

interface Props {
  reviewing: Reviewing;
  length: number;
  shown: number;
  goTo: (moves: number) => void;
}

/** The whole game at a glance, or the offer to work it out. */
export function Overview({
  reviewing: { review, making, error, make },
  length,
  shown,
  goTo,
}: Props) {
  const moves = review?.moves ?? [];
  const mistakes = moves.filter(({ advice }) => advice).length;
  const decidedAt = review?.decided_at;
  const jump = (by: number) => goTo(nearestMistake(review, shown, by) ?? shown);
  return (
    <div class="overview">
      {review?.opening && <p class="opening-name">{review.opening}</p>}
      {(making || moves.length > 0) && (
        <Graph moves={moves} decidedAt={decidedAt} length={length} shown={shown} goTo={goTo} />
      )}
      {making && (
        <p class="overview-line muted">
          <span class="spinner" />
          {words.progress(moves.length, length)}
        </p>
      )}
      {review?.complete && (
        <div class="overview-line">
          <p>
            {decidedAt && (
              <button type="button" onClick={() => goTo(decidedAt)}>
                {words.decidedAt(decidedAt)}
              </button>
            )}
          </p>
          {mistakes > 0 && (
            <IconButton icon="previous" label={words.previousMistake} onPress={() => jump(-1)} />
          )}
          <span>{words.mistakes(mistakes)}</span>
          {mistakes > 0 && (
            <IconButton icon="next" label={words.nextMistake} onPress={() => jump(1)} />
          )}
        </div>
      )}
      {!making && !review?.complete && Boolean(review ?? error) && (
        <div class="prompt">
          <p role={error ? "alert" : undefined}>{error ? explain(error) : words.offer}</p>
          <Button kind="primary" icon="graph" onPress={make}>
            {words.make}
          </Button>
        </div>
      )}
    </div>
  );
}
