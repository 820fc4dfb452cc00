import "./puzzles.css";

import { api } from "../../api/calls";
import { asPlayer } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import { pageText } from "../../text/pages";
import { Icon } from "../../shared/ui/Icon";
import { Empty, Page, Part, PendingPart } from "../../shared/ui/Page";
import { useScrollPlace } from "../../shared/ui/useScrollPlace";
import { PuzzleCard } from "../../shared/puzzles/PuzzleCard";
import { solved } from "../../shared/puzzles/solved";
import { useAnother } from "./useAnother";

const words = pageText.puzzles;
const DIFFICULTIES = ["easy", "medium", "hard"] as const;
const askMine = () => asPlayer(api.myPuzzles);

export function PuzzlesPage() {
  const daily = useAnswer(api.dailyPuzzle);
  const mine = useAnswer(askMine);
  const another = useAnother();
  useScrollPlace(!daily.loading && !mine.loading);
  return (
    <Page title={words.title} lead={words.lead}>
      <div class="page-columns puzzle-menu">
        {daily.answer ? (
          <PuzzleCard puzzle={daily.answer} label={words.daily} />
        ) : (
          <div class="part card">
            <PendingPart asked={daily} />
          </div>
        )}
        <Part title={words.more} lead={words.tally(solved.all.value.size)}>
          <div class="grades">
            {DIFFICULTIES.map((difficulty, rank) => (
              <button
                key={difficulty}
                type="button"
                class="button"
                onClick={() => void another(difficulty)}
              >
                <span class="pips">
                  {DIFFICULTIES.map((each, i) => (
                    <i key={each} data-on={i <= rank || undefined} />
                  ))}
                </span>
                <span class="grade-words">
                  {words.difficulty[difficulty]} <small>{words.difficultyDetail[difficulty]}</small>
                </span>
                <Icon name="arrow" />
              </button>
            ))}
          </div>
        </Part>
      </div>
      <Part title={words.mine} lead={words.mineLead}>
        {!mine.answer ? (
          <PendingPart asked={mine} />
        ) : mine.answer.puzzles.length === 0 ? (
          <Empty title={words.noneMine} detail={words.noneMineDetail}>
            <a class="button" href="/">
              {words.playAGame}
            </a>
          </Empty>
        ) : (
          <div class="teasers">
            {mine.answer.puzzles.map((puzzle) => (
              <PuzzleCard key={puzzle.id} puzzle={puzzle} />
            ))}
          </div>
        )}
      </Part>
    </Page>
  );
}
