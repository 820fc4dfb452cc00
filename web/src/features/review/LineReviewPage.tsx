import { useCallback, useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";

import { givenIn, linkTo, readSheet, recordOf, type Sheet } from "../../shared/study/sheet";
import { learning } from "../../api/learning";
import { records } from "../../api/records";
import type { Format, Review } from "../../model/types";
import { squaresOf } from "../../model/reversi";
import { reviewLink, unusualStart } from "../../shared/study/link";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Notice } from "../../shared/ui/Notice";
import { useReview } from "./useReview";
import { Walkthrough } from "./Walkthrough";

/** For each answer, so that the review fills in as it is made. */
const WAIT_SECONDS = 1;
/** So that coming back to a review shows it at once. */
const made = new Map<string, Review>();

/** The review of a game from elsewhere, which the address holds as the analysis board's does. */
export function LineReviewPage() {
  const { query } = useLocation();
  const sheet = useMemo(() => readSheet(query), [query]);
  const game = `${unusualStart(sheet.start) ?? ""}:${sheet.tree.line}:${sheet.given ?? 0}`;
  if (sheet.tree.line && !sheet.problem) return <LineReview key={game} sheet={sheet} />;
  const toBoard = (
    <a class="button primary" href="/analysis">
      {pageText.analysis.invitation}
    </a>
  );
  const { nothing, nothingDetail } = pageText.review;
  return <Notice title={nothing} detail={sheet.problem ?? nothingDetail} action={toBoard} />;
}

function LineReview({ sheet }: { sheet: Sheet }) {
  const { start, tree, black, white } = sheet;
  const written = unusualStart(start);
  const given = givenIn(sheet, tree.line);
  const times = sheet.played === tree.line ? (sheet.times ?? []) : [];
  const line = useMemo(
    () => ({ start: written, moves: squaresOf(tree.line), given }),
    [written, tree.line, given],
  );
  const ask = useCallback(
    async (give_up_rewards: boolean) => {
      const key = JSON.stringify(line);
      const body = { ...line, give_up_rewards, wait: WAIT_SECONDS };
      const review = made.get(key) ?? (await learning.reviewLine(body));
      if (review.complete) made.set(key, review);
      return review;
    },
    [line],
  );
  const write = useCallback(
    (format: Format) => records.exportLine({ format, ...recordOf(sheet) }),
    [sheet],
  );
  return (
    <Walkthrough
      game={{ id: "game", start, moves: line.moves, automatic: [], given, times }}
      names={{ black: black || text.colour.black, white: white || text.colour.white }}
      inAnalysis={(shown) => linkTo({ ...sheet, tree: { ...tree, shown } })}
      who={(colour) => ({ name: { black, white }[colour] })}
      reviewing={useReview(ask)}
      write={write}
      linkTo={(at) => reviewLink({ ...sheet, lines: [tree.line], at })}
    />
  );
}
