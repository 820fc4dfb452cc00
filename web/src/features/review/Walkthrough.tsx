import "./review.css";

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";

import type { Colour, Format, MoveReview } from "../../model/types";
import { Board, focusBoard } from "../../shared/board/Board";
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
import { Retry, RetryBoard, type Trial, trialPosition } from "./Retry";
import { TimeChart } from "./TimeChart";
import { nearestMistake, type Reviewing } from "./useReview";
import { useShown } from "./useShown";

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
  /** Another button for the foot of the panel. */
  tool?: ComponentChildren;
  /** How the game ended. */
  children?: ComponentChildren;
}

/** A game to step through, with its review once there is one. */
export function Walkthrough(props: Props) {
  const { game, names, inAnalysis, who, reviewing, write, tool, children } = props;
  const { start, moves, given } = game;
  const { review, making } = reviewing;
  const plies = useMemo(() => replay(moves, start), [moves, start]);
  const [atFirst] = useState(making ? given : plies.length);
  const [shown, setShown] = useShown(plies.length, atFirst);
  const [trial, setTrial] = useState<Trial | null>(null);
  // The answer to a mistake stays hidden until asked for, so that it can be looked for first.
  const [showsBest, setShowsBest] = useState(false);

  const reviewOf = (n: number) => review?.moves.find(({ number }) => number === n);
  const [ply, move] = [plies[shown - 1], reviewOf(shown)];
  const position = trial ? trialPosition(trial) : (ply?.position ?? start);
  const mine = Boolean(ply && who(ply.colour, shown).isReader);
  const next = reviewOf(shown + 1);
  const reply = next?.colour === ply?.colour ? undefined : next?.best;
  const advice = move ? pageText.review.coach(move, mine, reply) : "";
  const namesBest = move !== undefined && (move.advice ? showsBest : Math.round(move.loss) > 0);
  // A review that fills in is not news: only a step is.
  // eslint-disable-next-line hooks/exhaustive-deps
  const remarks = useMemo(() => [advice, move && figures(move, namesBest)], [shown, showsBest]);
  const isGiven = ply !== undefined && shown <= given;
  const notes = ply && moveNotes(game, ply, shown - 1);
  useNarration(
    [narrate(ply, shown, notes), isGiven && pageText.review.notJudged, ...remarks]
      .filter(Boolean)
      .join(" "),
  );

  const goTo = (moves: number) => {
    setTrial(null);
    setShown(moves);
  };
  const jump = (by: number, colour?: Colour) =>
    goTo(nearestMistake(review, shown, by, colour) ?? shown);
  const retry = (move: MoveReview) => {
    setTrial({ move, before: plies[shown - 2]?.position ?? start, tried: null, revealed: false });
    announce(pageText.review.find(move.colour));
    // The board of the trial takes the place of this one.
    requestAnimationFrame(focusBoard);
  };
  const board = trial ? (
    <RetryBoard trial={trial} onChange={setTrial} />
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
      return <Retry trial={trial} game={game} onChange={setTrial} onNext={onNext} />;
    }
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
        onShowBest={setShowsBest}
        onRetry={retry}
      />
    );
  };
  const stepping = { shown, length: plies.length, goTo };

  return (
    <Study
      title={text.home.versus(names.black, names.white)}
      // Nobody is to move where a game was given up.
      position={shown === plies.length && !trial ? { ...position, toMove: null } : position}
      who={(colour) => who(colour, shown)}
      dial={{ label: text.game.moveNumber, value: shown }}
      board={board}
    >
      <Overview reviewing={reviewing} given={given} {...stepping} />
      <Steps {...stepping} onJump={jump} />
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
      <div class="button-row tools review-tools">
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
        {tool}
      </div>
    </Study>
  );
}
