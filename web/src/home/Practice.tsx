import { api } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { Diagram } from "../board/Board";
import { PuzzleCard } from "../puzzles/PuzzleCard";
import { legalMoves, START } from "../rules/reversi";
import { text } from "../text";
import { Icon } from "../ui/Icon";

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
