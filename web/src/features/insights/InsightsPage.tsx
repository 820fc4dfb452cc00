import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import type { Losses, Schemas } from "../../model/types";
import { ReviewMore } from "../../shared/training/ReviewMore";
import { Figures, TrainingPage } from "../../shared/training/TrainingPage";
import { LineChart } from "../../shared/ui/LineChart";
import { Empty, Part, PendingPart } from "../../shared/ui/Page";
import { pageText } from "../../text/pages";
import { Bars } from "./Bars";
import { perMove, trendOf } from "./trend";

const words = pageText.insights;
const MOST_OPENINGS = 8;
const ask = () => asPlayer(learning.insights);

export function InsightsPage() {
  const asked = useAnswer(ask);
  const insights = asked.answer;
  const more = <ReviewMore games={insights?.unreviewed ?? []} onMade={asked.reload} />;
  return (
    <TrainingPage page="insights" lead={words.lead}>
      {!insights ? (
        <div class="part card">
          <PendingPart asked={asked} />
        </div>
      ) : insights.games.length === 0 ? (
        <div class="part card">
          <Empty title={words.none} detail={words.noneDetail}>
            {insights.unreviewed.length > 0 ? (
              more
            ) : (
              <a class="button" href="/">
                {pageText.puzzles.playAGame}
              </a>
            )}
          </Empty>
        </div>
      ) : (
        <>
          <div class="insights-trend">
            <Part title={words.overTime} lead={words.trend(trendOf(insights.games))}>
              <OverTime games={insights.games} />
              <div class="button-row">{more}</div>
            </Part>
          </div>
          <Breakdowns insights={insights} />
        </>
      )}
    </TrainingPage>
  );
}

function OverTime({ games }: { games: Losses[] }) {
  const mistakes = games.reduce((sum, game) => sum + game.mistakes, 0);
  const points = games.map((game) => {
    const value = perMove([game]);
    return { value, at: game.at, reading: words.point(value, game.mistakes, game.at) };
  });
  return (
    <>
      <Figures
        figures={[
          [words.perMove, perMove(games).toFixed(1)],
          [words.mistakesPerGame, (mistakes / games.length).toFixed(1)],
          [words.gamesReviewed, String(games.length)],
        ]}
      />
      {points.length > 1 && (
        <LineChart points={points} grid={2} fromZero label={words.overTime} summary={words.chart} />
      )}
    </>
  );
}

function Breakdowns({ insights }: { insights: Schemas["Insights"] }) {
  const byMove = (
    some: Losses[],
    label: (name: string) => string,
    detail: (it: Losses) => string,
  ) =>
    some.map((each) => ({
      label: label(each.name),
      detail: detail(each),
      value: perMove([each]),
      figure: perMove([each]).toFixed(1),
    }));
  const moves = (each: Losses) => words.moves(each.moves);
  const named = (names: Record<string, string>) => (name: string) => names[name] ?? name;
  const opening = (name: string) => (name ? pageText.study.opening(name) : words.unnamed);
  const theme = named({ ...pageText.puzzles.theme, unexplained: words.unexplained });
  const parts = [
    { ...words.byPhase, bars: byMove(insights.phases, named(words.phase), moves) },
    {
      ...words.byIdea,
      bars: insights.themes.map(({ name, mistakes, discs }) => ({
        label: theme(name),
        detail: pageText.review.mistakes(mistakes),
        value: discs,
        figure: discs.toFixed(0),
      })),
    },
    { ...words.byTime, bars: byMove(insights.times, named(words.time), moves) },
    {
      ...words.byOpening,
      bars: byMove(insights.openings.slice(0, MOST_OPENINGS), opening, (it) =>
        words.games(it.games),
      ),
    },
  ];
  return (
    <div class="page-columns insights-parts">
      {parts
        .filter(({ bars }) => bars.length > 0)
        .map(({ title, lead, bars }) => (
          <Part key={title} title={title} lead={lead}>
            <Bars bars={bars} />
          </Part>
        ))}
    </div>
  );
}
