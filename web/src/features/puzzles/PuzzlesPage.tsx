import "./puzzles.css";

import { api } from "../../api/calls";
import { learning } from "../../api/learning";
import { useAnswer } from "../../api/useAnswer";
import type { Schemas } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { PendingHelpPart } from "../../shared/study/Withheld";
import { Figures, TrainingPage } from "../../shared/training/TrainingPage";
import { Button } from "../../shared/ui/Button";
import { LineChart } from "../../shared/ui/LineChart";
import { Empty, Part, PendingPart } from "../../shared/ui/Page";
import { useScrollPlace } from "../../shared/ui/useScrollPlace";
import { PuzzleCard } from "../../shared/puzzles/PuzzleCard";
import { asSolver } from "./earlier";
import { useAnother } from "./useAnother";

const words = pageText.puzzles;
const CHARTED = 100;
const askDaily = () => asSolver(api.dailyPuzzle);
const askTraining = () => asSolver(learning.training);
const askMine = () => asSolver(learning.myPuzzles);

export function PuzzlesPage() {
  const daily = useAnswer(askDaily);
  const training = useAnswer(askTraining);
  const mine = useAnswer(askMine);
  const another = useAnother();
  useScrollPlace(!daily.loading && !training.loading && !mine.loading);
  return (
    <TrainingPage page="puzzles" lead={words.lead}>
      <div class="page-columns puzzle-menu">
        <Part title={words.yours} lead={words.yoursLead}>
          {training.answer ? (
            <Standing training={training.answer} onNext={() => another()} />
          ) : (
            <PendingPart asked={training} />
          )}
        </Part>
        {daily.answer ? (
          <PuzzleCard puzzle={daily.answer} label={words.daily} />
        ) : (
          <div class="part card">
            <PendingPart asked={daily} />
          </div>
        )}
      </div>
      {training.answer && (
        <Part title={words.byTheme}>
          <div class="themes">
            {training.answer.themes.map(({ theme, puzzles, tried, solved }) => (
              <Button key={theme} onPress={() => another(theme)}>
                {words.theme[theme]} <small>{words.themeDetail[theme]}</small>{" "}
                <small>{words.themeTally(solved, tried, puzzles)}</small>
              </Button>
            ))}
          </div>
        </Part>
      )}
      <Part title={words.mine} lead={words.mineLead}>
        {!mine.answer ? (
          <PendingHelpPart asked={mine} />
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
    </TrainingPage>
  );
}

function Standing(props: { training: Schemas["Training"]; onNext: () => Promise<void> }) {
  const { solver, attempts } = props.training;
  const points = attempts
    .flatMap(({ rating, at }) => (rating ? [{ value: rating.after, at }] : []))
    .map((point) => ({ ...point, reading: text.profile.chartPoint(point.value, point.at) }))
    .slice(-CHARTED);
  return (
    <>
      <Figures
        figures={[
          [words.rating, `${solver.rating.value}${solver.rating.provisional ? "?" : ""}`],
          [words.streak, String(solver.streak)],
          [words.bestStreak, String(solver.best_streak)],
          [words.firstTries, String(solver.solved)],
        ]}
      />
      <Button kind="primary" icon="arrow" onPress={props.onNext}>
        {solver.tried ? words.next : words.first}
      </Button>
      {points.length > 1 && (
        <LineChart
          points={points}
          grid={100}
          label={text.profile.chart}
          summary={words.chartSummary(points.length, solver.rating.value)}
        />
      )}
    </>
  );
}
