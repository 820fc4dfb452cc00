import "./card.css";

import type { Puzzle } from "../../model/types";
import { Diagram } from "../board/Board";
import { countEmpty } from "../../model/reversi";
import { text } from "../../text";
import { Icon } from "../ui/Icon";

const words = text.puzzles;

export function PuzzleCard({ puzzle, label }: { puzzle: Puzzle; label?: string }) {
  return (
    <a class="teaser card" href={`/puzzles/${puzzle.id}`}>
      <Diagram cells={puzzle.board} />
      <span>
        {label && <small>{label}</small>}
        <strong>{words.goal(puzzle)}</strong>
        <small>{sizeOf(puzzle)}</small>
        {isSolved(puzzle.outcome) ? (
          <span class="chip">
            <Icon name="check" />
            {words.solved}
          </span>
        ) : (
          <span class="teaser-go">
            {words.solve}
            <Icon name="arrow" />
          </span>
        )}
      </span>
    </a>
  );
}

export const isSolved = (outcome: Puzzle["outcome"]) =>
  outcome === "solved" || outcome === "retried";

export function sizeOf({ difficulty, board }: Puzzle): string {
  return [words.difficulty[difficulty], words.empties(countEmpty(board))].join(" · ");
}
