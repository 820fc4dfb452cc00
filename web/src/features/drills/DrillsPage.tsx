import "./drills.css";
import "../../shared/puzzles/card.css";

import { useCallback, useState } from "preact/hooks";

import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import { positionAfter, startOf } from "../../model/reversi";
import type { DrillSummary } from "../../model/types";
import { Diagram } from "../../shared/board/Board";
import { ReviewMore } from "../../shared/training/ReviewMore";
import { Figures, TrainingPage } from "../../shared/training/TrainingPage";
import { Icon } from "../../shared/ui/Icon";
import { Empty, Pager, Part, PendingPart } from "../../shared/ui/Page";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { titleOf, whenDue } from "./wording";

const words = pageText.drills;
const askInsights = () => asPlayer(learning.insights);
/** The games whose mistakes are drills. */
const RECENT_GAMES = 20;

export function DrillsPage() {
  const [page, setPage] = useState(1);
  const asked = useAnswer(useCallback(() => asPlayer(() => learning.drills(page)), [page]));
  const insights = useAnswer(askInsights);
  const listed = asked.answer;
  const first = page === 1 && listed?.due ? listed.drills[0] : undefined;
  const reload = () => {
    asked.reload();
    insights.reload();
  };
  const sources = (
    <div class="button-row">
      <ReviewMore
        games={insights.answer?.unreviewed.slice(0, RECENT_GAMES) ?? []}
        onMade={reload}
      />
      <a class="button" href="/explorer">
        <Icon name="book" />
        {words.chooseOpening}
      </a>
    </div>
  );
  return (
    <TrainingPage page="drills" lead={words.lead}>
      {!listed ? (
        <div class="part card">
          <PendingPart asked={asked} />
        </div>
      ) : listed.total === 0 ? (
        <div class="part card">
          <Empty title={words.none} detail={words.noneDetail}>
            {sources}
          </Empty>
        </div>
      ) : (
        <>
          <Part title={listed.due ? words.today : words.allDone}>
            <div class="drills-head">
              <Figures
                figures={[
                  [words.dueNow, String(listed.due)],
                  [words.inAll, String(listed.total)],
                ]}
              />
              {first && (
                <a class="button primary" href={`/drills/${first.id}`}>
                  <Icon name="arrow" />
                  {words.start}
                </a>
              )}
              {sources}
            </div>
          </Part>
          <ul class="teasers drills" aria-label={text.drills.title}>
            {listed.drills.map((drill) => (
              <li key={drill.id}>
                <DrillCard drill={drill} />
              </li>
            ))}
          </ul>
          <Pager page={page} pages={listed.pages} onTurn={setPage} />
        </>
      )}
    </TrainingPage>
  );
}

function DrillCard({ drill }: { drill: DrillSummary }) {
  return (
    <a class="teaser card" href={`/drills/${drill.id}`}>
      <Diagram cells={positionAfter(drill.moves, startOf(drill)).board} />
      <span>
        <strong>{titleOf(drill)}</strong>
        <small>{words.about(drill)}</small>
        <span class="chip">{whenDue(drill)}</span>
      </span>
    </a>
  );
}
