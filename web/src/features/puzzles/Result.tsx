import type { Schemas } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";

const words = pageText.puzzles;

interface Props {
  progress: Schemas["PuzzleProgress"] | null;
  /** A puzzle that was tried on an earlier visit changes nothing now. */
  isFirstTry: boolean;
}

/** What a puzzle's outcome did for its solver. */
export function Result({ progress, isFirstTry }: Props) {
  if (!progress) return <p role="alert">{words.notKept}</p>;
  const { solver, attempt } = progress;
  const change = attempt.rating && attempt.rating.after - attempt.rating.before;
  if (change === null || !isFirstTry) return null;
  return (
    <p class="puzzle-result">
      <span class="chip">
        {words.rating} {solver.rating.value} ({text.study.score(change)})
      </span>
      <span class="chip">
        {words.streak} {solver.streak}
      </span>
    </p>
  );
}
