import "./review.css";

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Colour, Format, MoveReview } from "../../model/types";
import { Board, focusBoard } from "../../shared/board/Board";
import { linePosition, Lines, LinesBoard, lineSteps } from "../../shared/coach/Lines";
import { lookAt, type Looking } from "../../shared/coach/looking";
import { ShareButton } from "../../shared/game/Share";
import { MoveList } from "../../shared/game/MoveList";
import { moveNotes } from "../../shared/game/wording";
import { COLOURS, type Position, replay } from "../../model/reversi";
import { ExportButton } from "../../shared/study/Export";
import { unusualStart } from "../../shared/study/link";
import { narrate, useNarration } from "../../shared/study/narration";
import { PlayFromHere } from "../../shared/study/PlayFromHere";
import { Steps } from "../../shared/study/Steps";
import { Study, type Who } from "../../shared/study/Study";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Icon } from "../../shared/ui/Icon";
import { announce } from "../../shared/ui/Messages";
import { figures, Loss, MoveComment, StartComment } from "./MoveComment";
import { Overview, Tally } from "./Overview";
import { Retry, RetryBoard } from "./Retry";
import { TimeChart } from "./TimeChart";
import { nearestMistake, type Reviewing } from "./useReview";
import { useShown } from "./useShown";
import { useTrial } from "./useTrial";

interface Props {
  game: {
    id: string;
    start: Position;
    moves: string[];
    automatic: number[];
    given: number;
    /** The seconds that each move took. */
    times: (number | null)[];
  };
  names: Record<Colour, string>;
  /** The game on the analysis board, after some moves. */
  inAnalysis: (shown: number) => string;
  /** Who stands for a side after some moves. `isReader`: it is whoever is looking. */
  who: (colour: Colour, shown: number) => Who & { isReader?: boolean };
  reviewing: Reviewing;
  write: (format: Format) => Promise<string>;
  /** This page's address, after some moves. */
  linkTo: (shown: number) => string;
  /** How the game ended. */
  children?: ComponentChildren;
}

/** A game to step through, with its review once there is one. */
export function Walkthrough(props: Props) {
  const { game, names, inAnalysis, who, reviewing, write, linkTo, children } = props;
  const { start, moves, given } = game;
  const { review, making } = reviewing;
  const plies = useMemo(() => replay(moves, start), [moves, start]);
  const [atFirst] = useState(making ? given : plies.length);
  const [shown, setShown] = useShown(plies.length, atFirst);
  const [trial, setTrial] = useTrial(start, moves);
  // The answer to a mistake stays hidden until asked for, so that it can be looked for first.
  const [looking, setLooking] = useState<Looking | null>(null);

  const reviewOf = (n: number) => review?.moves.find(({ number }) => number === n);
  const [ply, move] = [plies[shown - 1], reviewOf(shown)];
  const before = plies[shown - 2]?.position ?? start;
  const explanation = move?.explanation;
  const lines = looking && explanation && { before, explanation, looking, onChange: setLooking };
  const position = trial?.position ?? (lines ? linePosition(lines) : (ply?.position ?? start));
  const mine = Boolean(ply && who(ply.colour, shown).isReader);
  const advice = move ? pageText.coach.advice(move, mine) : "";
  const namesBest = move !== undefined && !explanation && Math.round(move.loss) > 0;
  // A review that fills in is not news: only a step is.
  // eslint-disable-next-line hooks/exhaustive-deps
  const remarks = useMemo(() => [advice, ply && move && figures(move, ply, namesBest)], [shown]);
  const isGiven = ply !== undefined && shown <= given;
  const notes = ply && moveNotes(game, ply, shown - 1);
  useNarration(
    [narrate(ply, shown, notes), isGiven && pageText.review.notJudged, ...remarks]
      .filter(Boolean)
      .join(" "),
  );

  const goTo = (moves: number) => {
    setTrial(null);
    setLooking(null);
    setShown(moves);
  };
  const jump = (by: number, colour?: Colour) =>
    goTo(nearestMistake(review, shown, by, colour) ?? shown);
  const retry = (move: MoveReview) => {
    setTrial(move);
    announce(pageText.review.find(move.colour));
    // The board of the trial takes the place of this one.
    requestAnimationFrame(focusBoard);
  };
  const board = trial ? (
    <RetryBoard trial={trial} />
  ) : lines ? (
    <LinesBoard {...lines} />
  ) : (
    <Board
      cells={position.board}
      last={ply?.square}
      lastWasAutomatic={game.automatic.includes(shown)}
      hint={namesBest ? move.best : undefined}
      hintLabel={pageText.study.bestMove}
      onPick={(square) => goTo(moves.indexOf(square) + 1 || shown)}
    />
  );
  const comment = () => {
    if (trial) {
      const isLast = nearestMistake(review, shown, 1, trial.move.colour) === shown;
      const onNext = isLast ? undefined : () => jump(1, trial.move.colour);
      return <Retry trial={trial} game={game} onClose={() => setTrial(null)} onNext={onNext} />;
    }
    if (lines) return <Lines {...lines} mine={mine} />;
    if (!making && !review?.moves.length) return null;
    if (!ply || isGiven) {
      const side = COLOURS.find((colour) => who(colour, 0).isReader);
      const handed = ply && { number: shown, ply };
      return <StartComment review={review} side={side} given={handed} goTo={goTo} />;
    }
    return (
      <MoveComment
        number={shown}
        ply={ply}
        move={move}
        advice={advice}
        decisive={review?.deciding_move === shown}
        namesBest={namesBest}
        onExplain={() => setLooking(explanation ? lookAt(explanation) : null)}
        onRetry={retry}
      />
    );
  };
  const stepping = { shown, length: plies.length, goTo };
  const inLine = lines && lineSteps(lines);
  const made = trial ? shown - 1 + trial.line.length : shown + (inLine ? inLine.shown - 1 : 0);

  return (
    <Study
      title={text.home.versus(names.black, names.white)}
      // Nobody is to move where a game was given up.
      position={
        shown === plies.length && !trial && !lines ? { ...position, toMove: null } : position
      }
      who={(colour) => who(colour, shown)}
      dial={{ label: text.game.moveNumber, value: made }}
      board={board}
    >
      <Overview reviewing={reviewing} given={given} {...stepping} />
      <Steps {...(inLine ?? stepping)} onJump={jump} />
      {comment()}
      <TimeChart plies={plies} times={game.times} given={given} {...stepping} />
      {review?.complete && <Tally review={review} goTo={goTo} onNext={(side) => jump(1, side)} />}
      {children}
      <div class="moves-slot">
        <MoveList
          plies={plies}
          automatic={game.automatic}
          given={given}
          shown={shown}
          note={(n) => <Loss move={reviewOf(n)} />}
          onPick={goTo}
        />
      </div>
      <div class="button-row tools many">
        <a class="button" href={inAnalysis(shown)}>
          <Icon name="branch" />
          {pageText.study.analyse}
        </a>
        <PlayFromHere start={start} moves={moves.slice(0, trial ? shown - 1 : shown)} />
        <ExportButton
          name={game.id}
          hasStart={unusualStart(start) !== null}
          hasMore={given > 0}
          write={write}
        />
        <ShareButton
          path={linkTo(shown)}
          about={shown < plies.length ? pageText.study.shareMove(shown) : undefined}
        />
      </div>
    </Study>
  );
}
