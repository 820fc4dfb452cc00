import "../game/game.css";
import "./replay.css";

import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";

import { api } from "../api/http";
import type { Colour, FinishedGame } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { Board } from "../board/Board";
import { Stone } from "../board/Stone";
import { MoveList } from "../game/MoveList";
import { Dial, playerFacts, Side } from "../game/Side";
import { moveNotes, verdict, victor } from "../game/wording";
import { sideName, team } from "../room/people";
import { countDiscs, type Ply, type Position, replay, START } from "../rules/reversi";
import { text } from "../text";
import { Button } from "../ui/Button";
import { announce } from "../ui/Messages";
import { PendingPage } from "../ui/Page";
import { PlayerName } from "../ui/PlayerName";
import { useTitle } from "../ui/title";
import { useStep } from "./useStep";

const words = text.replay;
const CONTROLS = [
  { name: "first", by: -Infinity },
  { name: "previous", by: -1 },
  { name: "next", by: 1 },
  { name: "last", by: Infinity },
] as const;

export function ReplayPage({ id }: { id: string }) {
  const asked = useAnswer(useCallback(() => api.game(id), [id]));
  const missing = { title: words.missing, detail: words.missingDetail };
  if (!asked.answer) return <PendingPage asked={asked} missing={missing} />;
  return <Replay key={asked.answer.id} game={asked.answer} />;
}

function Replay({ game }: { game: FinishedGame }) {
  const plies = useMemo(() => replay(game.moves), [game.moves]);
  const { shown, goTo, step } = useStep(plies.length);
  const ply = plies[shown - 1];
  const position = ply?.position ?? START;
  const title = text.home.versus(sideName(game, "black"), sideName(game, "white"));
  useTitle(title);
  useNarration(narrate(game, ply, shown));

  return (
    <div class="game replay">
      <h1 class="visually-hidden">{title}</h1>
      <div class="score-bar" role="group" aria-label={text.game.score}>
        <ReplaySide game={game} position={position} colour="black" />
        <Dial label={text.game.moveNumber} value={shown} />
        <ReplaySide game={game} position={position} colour="white" />
      </div>
      {/* A click leaves the focus where it is, so that the arrow keys go on stepping. */}
      <div class="table" onMouseDown={(event) => event.preventDefault()}>
        <Board
          cells={position.board}
          last={ply?.square}
          lastWasAutomatic={game.automatic.includes(shown)}
          onPick={(square) => goTo(game.moves.indexOf(square) + 1 || shown)}
        />
      </div>
      <div class="panel">
        <Summary game={game} />
        <div class="actions" role="group" aria-label={words.controls}>
          {CONTROLS.map(({ name, by }) => (
            <Button
              key={name}
              icon={name}
              unavailable={shown === (by < 0 ? 0 : plies.length)}
              onPress={() => step(by)}
            >
              {words[name]}
            </Button>
          ))}
        </div>
        <div class="moves-slot">
          <MoveList plies={plies} automatic={game.automatic} shown={shown} onPick={goTo} />
        </div>
      </div>
    </div>
  );
}

function ReplaySide(props: { game: FinishedGame; position: Position; colour: Colour }) {
  const { game, position, colour } = props;
  const [player] = team(game, colour);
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
}

function Summary({ game }: { game: FinishedGame }) {
  return (
    <div class="status">
      <Stone colour={game.result.winner ?? "random"} />
      <h2 class="one-line">{victor(game, game.result)}</h2>
      <div>
        <p class="muted">
          {verdict(game, game.result)}{" "}
          <span class="replay-facts">
            {[text.mode(game.mode, game.level), text.date(game.finished_at)].join(" · ")}
          </span>
        </p>
        {game.players.length > 2 && (
          <ul class="replay-players">
            {game.players.map((player, i) => (
              <li key={i}>
                <Stone colour={player.colour} />
                <span class="visually-hidden">{text.colour[player.colour]} </span>
                <PlayerName player={player} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

function narrate(game: FinishedGame, ply: Ply | undefined, shown: number): string {
  if (!ply) return words.opening;
  const { black, white } = countDiscs(ply.position.board);
  return [
    words.move(shown),
    text.game.played(ply.colour, ply.square, ply.flips),
    ...moveNotes(game, ply, shown - 1),
    text.game.tally(black, white),
  ].join(" ");
}

/** Announces each change, but not how the page opens. */
function useNarration(sentence: string): void {
  const told = useRef(sentence);
  useLayoutEffect(() => {
    if (sentence !== told.current) announce(sentence);
    told.current = sentence;
  }, [sentence]);
}
