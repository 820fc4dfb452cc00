import { useEffect, useMemo, useState } from "preact/hooks";

import { legalMoves, replay, startOf } from "../../model/reversi";
import type { Drill } from "../../model/types";
import { Board } from "../../shared/board/Board";
import { useMoveSound } from "../../shared/game/useMoveSound";
import { analysisLink, unusualStart } from "../../shared/study/link";
import { checkMove, narrate, REPLY_MS, useNarration } from "../../shared/study/narration";
import { Comment } from "../../shared/study/Study";
import { Button } from "../../shared/ui/Button";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { DrillFrame, NextButton } from "./DrillFrame";
import { useRecord } from "./useRecord";

const words = pageText.drills;

export function OpeningDrill({ drill }: { drill: Drill }) {
  const start = useMemo(() => startOf(drill), [drill]);
  const line = useMemo(() => replay(drill.moves, start), [drill, start]);
  const recorded = useRecord(drill);
  const [made, setMade] = useState(0);
  const [isShown, setShown] = useState(false);
  const plies = useMemo(() => line.slice(0, made), [line, made]);
  const [last, next] = [plies.at(-1), line[made]];
  const position = last?.position ?? start;
  const isOwnTurn = next?.colour === drill.colour;
  useEffect(() => {
    if (!next || isOwnTurn) return;
    const timer = setTimeout(() => setMade(made + 1), REPLY_MS);
    return () => clearTimeout(timer);
  }, [next, isOwnTurn, made]);

  const show = () => {
    recorded.note(false);
    setShown(true);
  };
  const pick = (square: string) => {
    if (!isOwnTurn || !checkMove(position, square)) return;
    if (square !== next.square) {
      // The four first moves are one move, turned or mirrored, so another of them is no lapse.
      if (made === 0 && !unusualStart(start)) setShown(true);
      else show();
      return;
    }
    if (line.slice(made + 1).every(({ colour }) => colour !== drill.colour)) recorded.note(true);
    setShown(false);
    setMade(made + 1);
  };
  const title = !next
    ? words[recorded.right ? "remembered" : "finished"]
    : isShown
      ? words.lineGoes(next.square)
      : isOwnTurn
        ? text.game.yourTurn
        : text.game.turnOf(text.colour[next.colour]);
  useMoveSound(plies);
  useNarration(narrate(last, made));
  useNarration(isShown || !next ? title : "");

  const board = (
    <Board
      cells={position.board}
      last={last?.square}
      legal={isOwnTurn ? legalMoves(position) : []}
      mover={drill.colour}
      hint={isShown ? next?.square : undefined}
      onPick={pick}
    />
  );
  return (
    <DrillFrame {...{ drill, position, made, board, recorded }}>
      <Comment
        title={title}
        tone={
          isShown && recorded.right === false ? "bad" : !next && recorded.right ? "good" : undefined
        }
      >
        <p>{next ? words.playLine(made, line.length) : drill.moves.join(" ")}</p>
        <div class="button-row">
          {next ? (
            <Button key="show" icon="bulb" unavailable={!isOwnTurn || isShown} onPress={show}>
              {words.showMove}
            </Button>
          ) : (
            <>
              <NextButton drill={drill} />
              <a class="button" href={analysisLink({ start, lines: [drill.moves.join("")] })}>
                {pageText.study.analyse}
              </a>
            </>
          )}
        </div>
      </Comment>
    </DrillFrame>
  );
}
