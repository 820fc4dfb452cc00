import { useMemo, useState } from "preact/hooks";

import { legalMoves, play, positionAfter, startOf } from "../../model/reversi";
import type { Drill } from "../../model/types";
import { Board, focusBoard } from "../../shared/board/Board";
import { judge } from "../../shared/coach/judging";
import { linePosition, Lines, LinesBoard, lineSteps } from "../../shared/coach/Lines";
import { lookAt, type Looking } from "../../shared/coach/looking";
import { checkMove, useNarration } from "../../shared/study/narration";
import { Steps } from "../../shared/study/Steps";
import { Comment } from "../../shared/study/Study";
import { Button } from "../../shared/ui/Button";
import { playMove } from "../../shared/ui/sound";
import { pageText } from "../../text/pages";
import { DrillFrame, NextButton } from "./DrillFrame";
import { useRecord } from "./useRecord";

const words = pageText.review;

interface Props {
  drill: Drill;
  mistake: NonNullable<Drill["mistake"]>;
}

export function MistakeDrill({ drill, mistake: { played, good, values, explanation } }: Props) {
  const before = useMemo(() => positionAfter(drill.moves, startOf(drill)), [drill]);
  const recorded = useRecord(drill);
  const [tried, setTried] = useState<string | null>(null);
  const [revealed, setRevealed] = useState(false);
  const [looking, setLooking] = useState<Looking | null>(null);
  const lines = looking && { before, explanation, looking, onChange: setLooking };
  const position = lines ? linePosition(lines) : tried ? play(before, tried).position : before;
  const isRight = tried !== null && good.includes(tried);

  const pick = (square: string) => {
    if (tried || !checkMove(before, square)) return;
    playMove(play(before, square).flips);
    setTried(square);
    recorded.note(good.includes(square));
  };
  const restart = (reveals: boolean) => {
    if (reveals) recorded.note(false);
    setRevealed(reveals);
    setTried(null);
    focusBoard();
  };
  const verdict = (): [title: string, detail: string] => {
    const judged = tried && judge(values, tried);
    const inTheGame = words.inTheGame(played);
    if (!judged && revealed) return [words.revealed(values[0]?.square ?? ""), inTheGame];
    if (!judged) return [pageText.drills.find(drill.colour), pageText.drills.wentWrong];
    const cost = Math.round(judged.loss) ? words.costs(judged.loss, judged.value.exact) : "";
    if (!isRight)
      return [pageText.puzzles.wrong(tried), tried === played ? `${cost} ${inTheGame}` : cost];
    return [
      cost ? pageText.puzzles.right(tried) : words.verdict.best(tried),
      `${cost} ${inTheGame}`,
    ];
  };
  const [title, detail] = verdict();
  useNarration(`${title}. ${detail}`);

  const board = lines ? (
    <LinesBoard {...lines} />
  ) : (
    <Board
      cells={position.board}
      last={tried ?? drill.moves.at(-1)}
      legal={tried ? [] : legalMoves(before)}
      mover={drill.colour}
      values={revealed && !tried ? values : undefined}
      onPick={pick}
    />
  );
  const made = drill.moves.length + (looking?.at ?? (tried ? 1 : 0));
  return (
    <DrillFrame {...{ drill, position, made, board, recorded }}>
      {lines && <Steps {...lineSteps(lines)} />}
      {lines ? (
        <Lines {...lines} mine>
          <div class="button-row">
            <NextButton drill={drill} />
          </div>
        </Lines>
      ) : (
        <Comment title={title} tone={tried ? (isRight ? "good" : "bad") : undefined}>
          <p>{detail}</p>
          {isRight || revealed ? (
            <div key="settled" class="button-row">
              <NextButton drill={drill} />
              {explanation.played_line.length > 0 && (
                <Button onPress={() => setLooking(lookAt(explanation))}>
                  {pageText.drills.whyNot(played)}
                </Button>
              )}
            </div>
          ) : (
            <div key="open" class="button-row">
              {tried && (
                <Button kind="primary" onPress={() => restart(false)}>
                  {words.another}
                </Button>
              )}
              <Button icon="bulb" onPress={() => restart(true)}>
                {pageText.study.reveal}
              </Button>
            </div>
          )}
        </Comment>
      )}
    </DrillFrame>
  );
}
