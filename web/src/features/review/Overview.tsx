import type { Colour, Review } from "../../model/types";
import { Stone } from "../../shared/ui/Stone";
import { COLOURS } from "../../model/reversi";
import { Withheld } from "../../shared/study/Withheld";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { Graph } from "./Graph";
import type { Stepping } from "./Scrubber";
import { mistakesIn, type Reviewing } from "./useReview";

const words = pageText.review;

interface Props extends Stepping {
  reviewing: Reviewing;
  given: number;
}

/** The whole game at a glance, or the offer to work it out. */
export function Overview({ reviewing, given, length, shown, goTo }: Props) {
  const { review, making, error } = reviewing;
  const moves = review?.moves ?? [];
  const make = () => {
    reviewing.retry();
    goTo(given);
  };
  if (making || (review?.complete && !error)) {
    return (
      <div class="overview">
        <Graph
          moves={moves}
          decidedAt={review?.deciding_move}
          given={given}
          length={length}
          shown={shown}
          goTo={goTo}
        />
        {making && (
          <p class="overview-progress">
            <span class="spinner" />
            {moves.length > 0 ? words.progress(moves.length, length - given) : words.making}
          </p>
        )}
        {review?.outdated && (
          <div class="prompt">
            <p>{words.outdated}</p>
            <Button onPress={make}>{words.makeAgain}</Button>
          </div>
        )}
      </div>
    );
  }
  return (
    <div class="overview prompt">
      {error ? (
        <Withheld {...reviewing} duringGame={words.afterGame} />
      ) : (
        <>
          <p>{words.offer}</p>
          <Button kind="primary" icon="graph" unavailable={!review} onPress={make}>
            {words.make}
          </Button>
        </>
      )}
    </div>
  );
}

interface TallyProps {
  review: Review;
  goTo: (moves: number) => void;
  onNext: (side: Colour) => void;
}

/** How each side played. Pressing a side goes to its next mistake. */
export function Tally({ review, goTo, onNext }: TallyProps) {
  const { opening, deciding_move: decidedAt } = review;
  const side = (colour: Colour) => {
    const mistakes = mistakesIn(review, colour).length;
    const own = review.moves.filter((move) => move.colour === colour);
    return (
      <button
        key={colour}
        type="button"
        class="tally-side"
        title={mistakes > 0 ? words.nextMistake : undefined}
        disabled={mistakes === 0}
        onClick={() => onNext(colour)}
      >
        <Stone colour={colour} />
        <span>
          <span class="visually-hidden">{text.colour[colour]} </span>
          <b>{words.mistakes(mistakes)}</b>{" "}
          <small>
            {words.lostInAll(
              own.reduce((sum, { loss }) => sum + loss, 0),
              own.filter(({ grade }) => grade === "blunder").length,
            )}
          </small>
        </span>
        {mistakes > 0 && <Icon name="next" />}
      </button>
    );
  };
  return (
    <div class="tally">
      {COLOURS.map(side)}
      {Boolean(opening ?? decidedAt) && (
        <p>
          {opening && <span class="chip brass">{pageText.study.opening(opening)}</span>}
          {decidedAt && (
            <button type="button" onClick={() => goTo(decidedAt)}>
              {words.decidedAt(decidedAt)}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
