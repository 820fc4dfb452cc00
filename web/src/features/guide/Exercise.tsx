import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { Board } from "../../shared/board/Board";
import { Stone } from "../../shared/ui/Stone";
import { useMoveSound } from "../../shared/game/useMoveSound";
import { countDiscs, legalMoves } from "../../model/reversi";
import { REPLY_MS } from "../../shared/study/narration";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { useId } from "../../shared/ui/id";
import { type LessonId, LESSONS, outcomeOf, playOut, startOf, whyIllegal } from "./lessons";

interface Props {
  id: LessonId;
  number: number;
  isDone: boolean;
  onDone: () => void;
}

/** One idea, and a board on which to try it. */
export function Exercise({ id, number, isDone, onDone }: Props) {
  const [lesson, words] = [LESSONS[id], pageText.guide.lessons[id]];
  const start = useMemo(() => startOf(lesson), [lesson]);
  const [tried, setTried] = useState<{ square: string; shown: number } | null>(null);
  const illegal = tried && whyIllegal(start, tried.square);
  const line = tried && !illegal ? playOut(lesson, tried.square) : [];
  const plies = line.slice(0, tried?.shown);
  const isPlaying = plies.length < line.length;
  const last = plies.at(-1);
  const position = last?.position ?? start;
  const isRight = tried && lesson.answers.includes(tried.square);
  const card = useRef<HTMLElement>(null);
  const titleId = useId();

  useMoveSound(plies);
  useEffect(() => {
    if (!tried || !isPlaying) return;
    const timer = setTimeout(() => setTried({ ...tried, shown: tried.shown + 1 }), REPLY_MS);
    return () => clearTimeout(timer);
  }, [tried, isPlaying]);

  const pick = (square: string) => {
    setTried(last ? null : { square, shown: 1 });
    if (!last && lesson.answers.includes(square)) onDone();
  };
  const restart = () => {
    setTried(null);
    card.current?.querySelector<HTMLElement>(".square[tabindex='0']")?.focus();
  };
  const feedback = () => {
    if (!tried) return pageText.guide.prompt;
    if (illegal) return pageText.guide.illegal[illegal](tried.square);
    if (isPlaying) return pageText.guide.watch;
    return words.tried(outcomeOf(lesson, tried.square), Boolean(isRight));
  };
  const discs = countDiscs(position.board);

  return (
    <section ref={card} class="lesson card" aria-labelledby={titleId} data-lesson={id}>
      <div class="lesson-words">
        <h3 id={titleId}>
          <span class="lesson-number" data-done={isDone || undefined} aria-hidden="true">
            {isDone ? <Icon name="check" /> : number}
          </span>
          {words.title}
        </h3>
        <p>{words.body}</p>
      </div>
      <p class="lesson-goal">
        <Icon name="target" />
        {words.goal(lesson.target ?? "")}
      </p>
      <div class="lesson-board">
        <Board
          cells={position.board}
          last={last?.square}
          legal={!last || id === "passing" || id === "mobility" ? legalMoves(position) : []}
          mover={position.toMove}
          hint={lesson.target}
          hintLabel={pageText.guide.target}
          onPick={pick}
        />
      </div>
      <div class="lesson-answer" data-tone={!tried || isPlaying ? null : isRight ? "good" : "bad"}>
        <p role="status">{feedback()}</p>
        <p class="lesson-count">
          <Stone colour="black" />
          <b aria-hidden="true">{discs.black}</b>
          <Stone colour="white" />
          <b aria-hidden="true">{discs.white}</b>
          <span class="visually-hidden">{text.game.tally(discs.black, discs.white)}</span>
        </p>
        <Button icon="repeat" unavailable={!last} onPress={restart}>
          {pageText.guide.again}
        </Button>
      </div>
    </section>
  );
}
