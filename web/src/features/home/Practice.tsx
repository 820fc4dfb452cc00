import { api } from "../../api/calls";
import { useAnswer } from "../../api/useAnswer";
import { Diagram } from "../../shared/board/Board";
import { PuzzleCard } from "../../shared/puzzles/PuzzleCard";
import { legalMoves, START } from "../../model/reversi";
import { text } from "../../text";
import { Icon } from "../../shared/ui/Icon";

export function Practice() {
  const daily = useAnswer(api.dailyPuzzle).answer;
  const { puzzles, analysis } = text;
  return (
    <div class="teasers">
      {daily ? (
        <PuzzleCard puzzle={daily} label={puzzles.daily} />
      ) : (
        <Teaser href="/puzzles" title={puzzles.daily} detail={puzzles.dailyDetail} />
      )}
      <Teaser href="/analysis" title={analysis.invitation} detail={analysis.invitationDetail} />
    </div>
  );
}

function Teaser({ href, title, detail }: { href: string; title: string; detail: string }) {
  return (
    <a class="teaser card" href={href}>
      <Diagram cells={START.board} legal={legalMoves(START)} mover={START.toMove} />
      <span>
        <strong>{title}</strong>
        <small>{detail}</small>
        <span class="teaser-go">
          {text.home.open}
          <Icon name="arrow" />
        </span>
      </span>
    </a>
  );
}
