import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { learning } from "../../api/learning";
import type { Puzzle } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { Board, focusBoard } from "../../shared/board/Board";
import { Stone } from "../../shared/ui/Stone";
import { MoveList } from "../../shared/game/MoveList";
import { useMoveSound } from "../../shared/game/useMoveSound";
import { countEmpty, legalMoves, replay } from "../../model/reversi";
import { analysisLink } from "../../shared/study/link";
import { checkMove, narrate, passNote, useNarration } from "../../shared/study/narration";
import { Comment, Study } from "../../shared/study/Study";
import { PendingHelp } from "../../shared/study/Withheld";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { playSound } from "../../shared/ui/sound";
import { isSolved, sizeOf } from "../../shared/puzzles/PuzzleCard";
import { asSolver } from "./earlier";
import { Result } from "./Result";
import { useAnother } from "./useAnother";
import { useAttempt } from "./useAttempt";

const words = pageText.puzzles;

export function PuzzlePage({ id }: { id: string }) {
  const asked = useAnswer(useCallback(() => asSolver(() => learning.puzzle(id)), [id]));
  const missing = { title: words.missing, detail: words.missingDetail };
  if (!asked.answer) return <PendingHelp asked={asked} missing={missing} />;
  return <Solving key={asked.answer.id} puzzle={asked.answer} />;
}

function Solving({ puzzle }: { puzzle: Puzzle }) {
  const { moves, coming, checking, judged, solution, play, restart, reveal } = useAttempt(
    puzzle.id,
  );
  const start = useMemo(() => ({ board: puzzle.board, toMove: puzzle.to_move }), [puzzle]);
  const plies = useMemo(() => replay(moves, start), [moves, start]);
  const another = useAnother();
  const last = plies.at(-1);
  const position = last?.position ?? start;
  const wrong = judged?.right === false;
  const isMidgame = puzzle.goal === "best";
  const done = Boolean(judged?.solved) && (isMidgame || coming.length === 0);
  const myTurn = !checking && !wrong && !done && !solution && coming.length === 0;
  const progress = (solution ?? judged)?.progress;
  const [outcome, setOutcome] = useState(puzzle.outcome);
  useEffect(() => {
    if (progress) setOutcome(progress.attempt.outcome);
  }, [progress]);
  const standing = isSolved(outcome) ? words.solved : outcome === "seen" && words.seen;
  const { query } = useLocation();
  const theme = puzzle.themes.find((each) => each === query.theme);
  const isOver = done || solution !== undefined;

  const verdict = (): [title: string, detail: string] => {
    const outlook = isMidgame ? words.estimate : words.outcome;
    const task = isMidgame ? words.findBest : words.findIt;
    if (solution) return [words.answer(solution.moves[0] ?? ""), outlook(solution.score)];
    if (!judged)
      return [text.game.yourTurn, moves.length > 0 && !checking ? words.keepGoing : task];
    if (wrong) return [words.wrong(judged.square), outlook(judged.score)];
    if (!done) return [words.right(judged.square), words.keepGoing];
    const result = isMidgame ? outlook(judged.score) : words.wonDetail(judged.score);
    const wasSeen = progress?.attempt.outcome === "seen";
    return wasSeen ? [words.playedOut, `${result} ${words.notCounted}`] : [words.won, result];
  };
  const forfeit = () => void learning.solution(puzzle.id).catch(() => null);
  const [title, detail] = verdict();
  useNarration(narrate(last, plies.length));
  useNarration((judged ?? solution) ? `${title}. ${detail}` : "");
  useMoveSound(plies);
  const [restored] = useState(judged);
  const isNews = judged !== restored;
  useEffect(() => {
    if (isNews && (done || wrong)) playSound(done ? "won" : "refused");
  }, [isNews, done, wrong]);

  const tryFrom = (moves: string[]) => {
    restart(moves);
    focusBoard();
  };
  const board = (
    <Board
      cells={position.board}
      last={last?.square}
      legal={myTurn ? legalMoves(position) : []}
      mover={position.toMove}
      onPick={(square) => myTurn && checkMove(position, square) && void play(square)}
    />
  );

  return (
    <Study
      title={words.goal(puzzle)}
      position={position}
      who={(colour) => ({ name: colour === puzzle.to_move ? text.game.you : text.game.computer })}
      dial={{ label: words.emptiesLabel, value: countEmpty(position.board) }}
      board={board}
    >
      <div class="status">
        <Stone colour={puzzle.to_move} />
        <h2>{words.goal(puzzle)}</h2>
        <p class="muted">
          {[
            sizeOf(puzzle),
            puzzle.rating && words.rated(puzzle.rating),
            // They would give the answer away.
            ...(isOver ? puzzle.themes.slice(1) : theme ? [theme] : []).map(
              (it) => words.theme[it],
            ),
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <Comment
        title={title}
        tone={judged ? (wrong ? "bad" : "good") : undefined}
        tag={!judged && !solution && standing}
      >
        <p>{[detail, ...(myTurn ? passNote(last) : [])].join(" ")}</p>
        {(isOver || wrong) && progress !== undefined && (
          <Result progress={progress} isFirstTry={puzzle.outcome === null} />
        )}
        <div class="button-row">
          {wrong && (
            <Button key="retry" kind="primary" icon="repeat" onPress={() => tryFrom(judged.before)}>
              {text.site.retry}
            </Button>
          )}
          {isOver ? (
            <>
              <Button kind="primary" icon="arrow" onPress={() => another(theme)}>
                {words.next}
              </Button>
              <Button onPress={() => tryFrom([])}>{words.again}</Button>
            </>
          ) : (
            <Button key="reveal" icon="bulb" unavailable={checking} onPress={reveal}>
              {pageText.study.reveal}
            </Button>
          )}
        </div>
      </Comment>
      <div class="moves-slot">
        <MoveList plies={plies} automatic={[]} />
      </div>
      <div class="button-row tools">
        <a class="button" href="/puzzles">
          <Icon name="target" />
          {words.all}
        </a>
        {/* The analysis board shows the answer too. */}
        <a
          class="button"
          href={analysisLink({ lines: [moves.join("")], at: 0, start })}
          onClick={forfeit}
          onAuxClick={forfeit}
        >
          <Icon name="branch" />
          {outcome === null ? words.giveUp : pageText.study.analyse}
        </a>
        {puzzle.game && (
          <a class="button" href={`/g/${puzzle.game}`}>
            <Icon name="graph" />
            {words.source}
          </a>
        )}
      </div>
    </Study>
  );
}
