import { explain } from "../../api/http";
import { type Position, replay } from "../../model/reversi";
import { LineMoves } from "../../shared/study/LineMoves";
import type { Weighed } from "../../shared/study/useValues";
import { Button } from "../../shared/ui/Button";
import { announce, toast } from "../../shared/ui/Messages";
import { text } from "../../text";
import { pageText } from "../../text/pages";

const words = pageText.analysis;
const DEEPEST = 2;

interface Props {
  position: Position;
  weighed: Weighed;
  onPlay: (moves: string) => void;
}

export function BestLines({ position, weighed: { analysis, goDeeper }, onPlay }: Props) {
  if (!analysis) return null;
  const { values, lines, depth, deeper } = analysis;
  const isExact = values.every(({ exact }) => exact);
  const search = () =>
    goDeeper().then(
      () => announce(words.wentDeeper),
      (error: unknown) => toast(explain(error), "problem"),
    );
  return (
    <>
      <ol class="best-lines" aria-label={words.bestLines}>
        {lines.map((line) => {
          const value = values.find(({ square }) => square === line[0]);
          return (
            <li key={line[0]}>
              <b>{value && text.study.score(value.score)}</b>
              <LineMoves
                label={words.lineOf(line[0] ?? "")}
                plies={replay(line, position)}
                onPick={(moves) => onPlay(line.slice(0, moves).join(""))}
              />
            </li>
          );
        })}
      </ol>
      <div class="depth">
        <small>{isExact ? words.solved : words.depth(depth)}</small>
        {!isExact && (
          <Button key={position.board} unavailable={deeper >= DEEPEST} onPress={search}>
            {words.goDeeper}
          </Button>
        )}
      </div>
    </>
  );
}
