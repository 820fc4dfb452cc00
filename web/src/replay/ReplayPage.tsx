import "./replay.css";

import { useCallback, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api, Refused } from "../api/http";
import { me } from "../api/session";
import type { Colour, FinishedGame, Format, MoveReview } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { Board, focusBoard } from "../board/Board";
import { MoveList } from "../game/MoveList";
import { Dial, playerFacts, Side } from "../game/Side";
import { moveNotes } from "../game/wording";
import { Loss, MoveComment, remarksOn } from "../review/MoveComment";
import { Overview } from "../review/Overview";
import { Retry, RetryBoard, type Trial, trialPosition } from "../review/Retry";
import { nearestMistake, useReview } from "../review/useReview";
import { sideName } from "../room/people";
import { countDiscs, replay, START } from "../rules/reversi";
import { ExportButton } from "../study/Export";
import { analysisLink } from "../study/link";
import { narrate, useNarration } from "../study/narration";
import { Steps } from "../study/Steps";
import { Study } from "../study/Study";
import { text } from "../text";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/Messages";
import { PendingPage } from "../ui/Page";
import { faceAt } from "./movers";
import { Summary } from "./Summary";

const STORING_TRIES = 5;
const STORING_MS = 700;

export function ReplayPage({ id }: { id: string }) {
  const wantsReview = "review" in useLocation().query;
  const asked = useAnswer(
    useCallback(() => findGame(id, wantsReview ? STORING_TRIES : 1), [id, wantsReview]),
  );
  const missing = { title: text.replay.missing, detail: text.replay.missingDetail };
  if (!asked.answer) return <PendingPage asked={asked} missing={missing} />;
  return <Replay key={asked.answer.id} game={asked.answer} wantsReview={wantsReview} />;
}

/** A player who comes straight from the result may be here before their game is stored. */
async function findGame(id: string, tries: number): Promise<FinishedGame> {
  try {
    return await api.game(id);
  } catch (error) {
    if (tries === 1 || !(error instanceof Refused && error.problem.status === 404)) throw error;
    await new Promise((resolve) => setTimeout(resolve, STORING_MS));
    return findGame(id, tries - 1);
  }
}

function Replay({ game, wantsReview }: { game: FinishedGame; wantsReview: boolean }) {
  const plies = useMemo(() => replay(game.moves), [game.moves]);
  const [shown, setShown] = useState(plies.length);
  const [trial, setTrial] = useState<Trial | null>(null);
  const reviewing = useReview(game.id, wantsReview);
  const write = useCallback((format: Format) => api.exportGame(game.id, format), [game.id]);

  const { review } = reviewing;
  const reviewOf = (n: number) => review?.moves.find(({ number }) => number === n);
  const [ply, move] = [plies[shown - 1], reviewOf(shown)];
  const position = trial ? trialPosition(trial) : (ply?.position ?? START);
  const names = { black: sideName(game, "black"), white: sideName(game, "white") };
  const mover = ply && faceAt(game, ply.colour, shown);
  const mine = game.mode !== "local" && mover?.id === me.value?.id;
  const decisive = review?.decided_at === shown;
  // A review that fills in is not news: only a step is.
  // eslint-disable-next-line hooks/exhaustive-deps
  const remarks = useMemo(() => (move ? remarksOn(move, mine) : []), [shown]);
  useNarration([narrate(ply, shown, ply && moveNotes(game, ply, shown - 1)), ...remarks].join(" "));

  const goTo = (moves: number) => {
    setTrial(null);
    setShown(moves);
  };
  const retry = (move: MoveReview) => {
    setTrial({ move, before: plies[shown - 2]?.position ?? START, tried: null, revealed: false });
    announce(text.review.find(move.colour));
    // The board of the trial takes the place of this one.
    requestAnimationFrame(focusBoard);
  };
  const side = (colour: Colour) => {
    const player = faceAt(game, colour, shown);
    return (
      <Side
        colour={colour}
        discs={countDiscs(position.board)[colour]}
        toMove={position.toMove === colour}
        player={player}
        linked={game.mode !== "local"}
        facts={playerFacts(game, player, game.level)}
      />
    );
  };
  const board = trial ? (
    <RetryBoard trial={trial} onChange={setTrial} />
  ) : (
    <Board
      cells={position.board}
      last={ply?.square}
      lastWasAutomatic={game.automatic.includes(shown)}
      hint={move && Math.round(move.loss) > 0 ? move.best : undefined}
      hintLabel={text.study.bestMove}
      onPick={(square) => goTo(game.moves.indexOf(square) + 1 || shown)}
    />
  );

  return (
    <Study
      title={text.home.versus(names.black, names.white)}
      side={side}
      dial={<Dial label={text.game.moveNumber} value={shown} />}
      board={board}
    >
      <Steps
        shown={shown}
        length={plies.length}
        goTo={goTo}
        onJump={(by) => goTo(nearestMistake(review, shown, by) ?? shown)}
      />
      <Summary game={game} />
      {trial ? (
        <Retry trial={trial} moves={game.moves} onChange={setTrial} />
      ) : (
        Boolean(review?.moves.length) && (
          <MoveComment
            number={shown}
            ply={ply}
            move={move}
            mine={mine}
            decisive={decisive}
            onRetry={retry}
          />
        )
      )}
      <Overview reviewing={reviewing} length={plies.length} shown={shown} goTo={goTo} />
      <div class="moves-slot">
        <MoveList
          plies={plies}
          automatic={game.automatic}
          shown={shown}
          note={(n) => <Loss move={reviewOf(n)} />}
          onPick={goTo}
        />
      </div>
      <div class="button-row tools">
        <a
          class="button"
          href={analysisLink({ lines: [game.moves.join("")], at: shown, ...names })}
        >
          <Icon name="branch" />
          {text.study.analyse}
        </a>
        <ExportButton name={game.id} write={write} />
      </div>
      {review?.complete && <small class="keys-note">{text.review.shortKeys}</small>}
    </Study>
  );
}
