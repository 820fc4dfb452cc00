import { Board, focusBoard } from "../../shared/board/Board";
import { countDiscs, legalMoves, type Position } from "../../model/reversi";
import { judge } from "../../shared/coach/judging";
import { analysisLink } from "../../shared/study/link";
import { passNote, useNarration } from "../../shared/study/narration";
import { Comment } from "../../shared/study/Study";
import { Withheld } from "../../shared/study/Withheld";
import { pageText } from "../../text/pages";
import { Button, IconButton } from "../../shared/ui/Button";
import type { Trial } from "./useTrial";

const words = pageText.review;
const TONES = { best: "good", good: undefined, mistake: "bad" } as const;

export function RetryBoard({ trial }: { trial: Trial }) {
  const { move, line, position, isOwnTurn, revealed, pick } = trial;
  return (
    <Board
      cells={position.board}
      last={line.at(-1)}
      legal={isOwnTurn ? legalMoves(position) : []}
      mover={move.colour}
      values={revealed && line.length === 0 ? move.values : undefined}
      onPick={pick}
    />
  );
}

interface Props {
  trial: Trial;
  game: { start: Position; moves: string[]; given: number };
  onClose: () => void;
  /** Goes to the same side's next mistake, if it made another. */
  onNext: (() => void) | undefined;
}

export function Retry({ trial, game: { start, moves, given }, onClose, onNext }: Props) {
  const { move, line, tried, revealed, weighed } = trial;
  const { title, detail, tone } = verdictOn(trial);
  const progress = progressOf(trial);
  useNarration(`${title}. ${detail}`);
  useNarration(progress);
  const isSettled = revealed || (line[0] && judge(move.values, line[0])?.grade === "best");
  const own = [...moves.slice(0, move.number - 1), ...line].join("");
  const lines = [...new Set([moves.join(""), own])];
  const link = tried
    ? analysisLink({ start, given, lines, line: lines.indexOf(own) })
    : analysisLink({ start, given, lines: [moves.join("")], at: move.number - 1 });
  const restart = (revealed: boolean) => {
    trial.restart(revealed);
    focusBoard();
  };
  const back = <IconButton icon="close" label={words.back} onPress={onClose} />;
  return (
    <Comment stone={move.colour} title={title} tone={tone} corner={back}>
      <p>
        {detail} <span class="muted">{progress}</span>
      </p>
      <div class="button-row">
        {isSettled && onNext && (
          <Button key="next" kind="primary" onPress={onNext}>
            {words.nextMistake}
          </Button>
        )}
        {tried && !(isSettled && onNext) && (
          <Button key="another" kind="primary" onPress={() => restart(false)}>
            {words.another}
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
      {tried && Boolean(weighed.error) && <Withheld {...weighed} duringGame={words.noReplies} />}
    </Comment>
  );
}

function verdictOn({ move, line, tried, revealed }: Trial) {
  if (!tried) {
    return revealed
      ? { title: words.revealed(move.best), detail: words.valuesNote }
      : { title: words.find(move.colour), detail: words.inTheGame(move.square) };
  }
  const judged = tried.values && judge(tried.values, tried.square);
  if (!judged) return { title: words.youPlayed(tried.square), detail: "" };
  const { loss, value } = judged;
  // An outdated review called less a mistake.
  const grade = tried.square === line[0] && line[0] === move.square ? "mistake" : judged.grade;
  const lead = move.colour === "black" ? value.score : -value.score;
  const cost = Math.round(loss) ? words.costs(loss, value.exact) : "";
  return {
    title: words.verdict[grade](tried.square),
    detail: `${cost} ${pageText.study.outlook(lead, value.exact)}`.trim(),
    tone: TONES[grade],
  };
}

function progressOf({ move, plies, position, isOwnTurn }: Trial): string {
  const last = plies.at(-1);
  if (!last) return "";
  if (!position.toMove) return pageText.study.ending(countDiscs(position.board));
  const answer = last.colour === move.colour ? [] : [words.answered(last.colour, last.square)];
  return [...answer, ...passNote(last), ...(isOwnTurn ? [words.playOn] : [])].join(" ");
}
