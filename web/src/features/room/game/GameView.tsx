import "./anchors.css";
import "../../../shared/game/game.css";

import { useEffect, useMemo, useState } from "preact/hooks";

import type { Game } from "../../../model/types";
import { Board, focusBoard } from "../../../shared/board/Board";
import { isProvisional, isWinner, stillPlaying } from "../../../shared/players/people";
import { Trouble } from "../Trouble";
import type { Visit } from "../visit";
import { replay, startOf } from "../../../model/reversi";
import { text } from "../../../text";
import { useTitle } from "../../../shared/ui/title";
import { Actions } from "./Actions";
import { Confetti } from "./Confetti";
import { MoveList } from "../../../shared/game/MoveList";
import { Outcome } from "./Outcome";
import { Prompts } from "./Prompts";
import { ScoreBar } from "./ScoreBar";
import { Status } from "./Status";
import { useMoveSound } from "../../../shared/game/useMoveSound";
import { usePlay } from "./usePlay";
import { headline } from "../../../shared/game/wording";

interface Props {
  visit: Visit;
  game: Game;
  onLobby: () => void;
}

export function GameView({ visit, game: stored, onLobby }: Props) {
  const { game, unsent, ahead, pick, hint, askHint } = usePlay(visit, stored);
  const { moves, start } = game;
  const own = stillPlaying(game, visit.viewer)?.colour;
  const plies = useMemo(() => replay(moves, startOf({ start })), [moves, start]);
  const [cardClosed, setCardClosed] = useState(false);
  const cardResult = cardClosed ? null : game.result;
  const closeCard = () => {
    setCardClosed(true);
    focusBoard();
  };
  useTitle(unsent ? text.game.unsent(unsent) : headline(visit.room, game, visit.viewer));
  useMoveSound(plies);
  useEffect(() => {
    addEventListener("keydown", enterBoard);
    return () => removeEventListener("keydown", enterBoard);
  }, []);

  return (
    <>
      <Trouble visit={visit} unsent={unsent} />
      <div class="game">
        <h1 class="visually-hidden">{text.game.heading}</h1>
        <ScoreBar visit={visit} game={game} />
        <div class="table" data-winner={game.result?.winner}>
          <Board
            cells={game.board}
            last={game.moves.at(-1)}
            lastWasAutomatic={game.automatic.includes(game.moves.length)}
            lastIsUnsent={unsent !== null}
            legal={game.active_player === visit.viewer ? game.legal : []}
            mover={game.to_move}
            hint={hint}
            ahead={ahead && own ? { square: ahead, colour: own } : undefined}
            onPick={pick}
          />
          {isWinner(game, visit.viewer) && <Confetti />}
        </div>
        <div class="panel">
          {cardResult ? (
            <Outcome visit={visit} game={game} result={cardResult} onClose={closeCard} />
          ) : (
            <Status
              visit={visit}
              game={game}
              plies={plies}
              hint={hint}
              unsent={unsent}
              ahead={ahead}
            />
          )}
          <Prompts visit={visit} game={game} />
          <Actions
            visit={visit}
            game={game}
            plies={plies}
            cardShown={cardResult !== null}
            askHint={askHint}
            onLobby={onLobby}
          />
          <div class="moves-slot">
            {(plies.length > 0 || !game.result) && (
              <MoveList plies={plies} automatic={game.automatic} given={game.given} />
            )}
            {isProvisional(game) && <small class="footnote">{text.rating.provisionalNote}</small>}
          </div>
        </div>
      </div>
    </>
  );
}

/** An arrow key with nothing in focus, as at the start of a game, goes to the board. */
function enterBoard(event: KeyboardEvent): void {
  const idle = document.activeElement?.matches("body, main");
  if (!idle || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
  event.preventDefault();
  focusBoard();
}
