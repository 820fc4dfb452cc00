import type { MoveReview, Value } from "../../model/types";
import { Board, focusBoard } from "../../shared/board/Board";
import { legalMoves, play, type Position } from "../../model/reversi";
import { analysisLink } from "../../shared/study/link";
import { checkMove, useNarration } from "../../shared/study/narration";
import { Comment } from "../../shared/study/Study";
import { pageText } from "../../text/pages";
import { Button, IconButton } from "../../shared/ui/Button";
import { playMove } from "../../shared/ui/sound";

const words = pageText.review;

/** The coach's own threshold, which it applies to the rounded loss. */
const MISTAKE_DISCS = 4;
const TONES = { best: "good", good: undefined, mistake: "bad" } as const;

/** A second go at one move of a game. */
export interface Trial {
  move: MoveReview;
  before: Position;
  tried: Value | null;
  revealed: boolean;
}

interface Props {
  trial: Trial;
  onChange: (trial: Trial | null) => void;
}

export function trialPosition({ before, tried }: Trial): Position {
  return tried ? play(before, tried.square).position : before;
}

export function RetryBoard({ trial, onChange }: Props) {
  const { move, before, tried, revealed } = trial;
  const pick = (square: string) => {
    if (!checkMove(before, square)) return;
    playMove(play(before, square).flips);
    onChange({ ...trial, tried: move.values.find((each) => each.square === square) ?? null });
  };
  return (
    <Board
      cells={trialPosition(trial).board}
      last={tried?.square}
      legal={tried ? [] : legalMoves(before)}
      mover={move.colour}
      values={revealed && !tried ? move.values : undefined}
      onPick={tried ? () => onChange({ ...trial, tried: null }) : pick}
    />
  );
}

interface RetryProps extends Props {
  game: { start: Position; moves: string[]; given: number };
  /** Goes to the same side's next mistake, if it made another. */
  onNext: (() => void) | undefined;
}

export function Retry({ trial, game: { start, moves, given }, onChange, onNext }: RetryProps) {
  const { move, tried, revealed } = trial;
  const { title, detail, tone } = judge(trial);
  useNarration(`${title}. ${detail}`);
  const isSettled = tone === "good" || revealed;
  const line = moves.slice(0, move.number - 1).join("") + (tried?.square ?? "");
  const lines = [...new Set([moves.join(""), line])];
  const link = tried
    ? analysisLink({ start, given, lines, line: lines.indexOf(line) })
    : analysisLink({ start, given, lines: [moves.join("")], at: move.number - 1 });
  const restart = (revealed: boolean) => {
    onChange({ ...trial, tried: null, revealed });
    focusBoard();
  };
  const back = <IconButton icon="close" label={words.back} onPress={() => onChange(null)} />;
  return (
    <Comment stone={move.colour} title={title} tone={tone} corner={back}>
      <p>{detail}</p>
      <div class="button-row">
        {tried && !isSettled && (
          <Button key="another" kind="primary" onPress={() => restart(false)}>
            {words.another}
          </Button>
        )}
        {isSettled && onNext && (
          <Button key="next" kind="primary" onPress={onNext}>
            {words.nextMistake}
          </Button>
        )}
        {isSettled ? (
          <a class="button" href={link}>
            {words.goOn}
          </a>
        ) : (
          <Button onPress={() => restart(true)}>{pageText.study.reveal}</Button>
        )}
      </div>
    </Comment>
  );
}

function judge({ move, tried, revealed }: Trial) {
  if (!tried) {
    return revealed
      ? { title: words.revealed(move.best), detail: words.valuesNote }
      : { title: words.find(move.colour), detail: words.inTheGame(move.square) };
  }
  const best = move.values[0]?.score ?? tried.score;
  const loss = best - tried.score;
  const changesResult = tried.exact && Math.sign(best) !== Math.sign(tried.score);
  const isMistake = Math.round(loss) >= MISTAKE_DISCS || changesResult;
  const grade = loss === 0 ? "best" : isMistake ? "mistake" : "good";
  const outlook = pageText.study.outlook(
    move.colour === "black" ? tried.score : -tried.score,
    tried.exact,
  );
  return {
    title: words.verdict[grade](tried.square),
    detail: Math.round(loss) ? `${words.costs(loss, tried.exact)} ${outlook}` : outlook,
    tone: TONES[grade],
  };
}
