import "./score.css";

import type { Colour, Game } from "../api/types";
import { Stone } from "../board/Stone";
import { COMPUTER, faceOf, nameOf, seatOf, team } from "../room/people";
import type { Visit } from "../room/visit";
import { text } from "../text";
import { Countdown } from "./Countdown";

interface Props {
  visit: Visit;
  game: Game;
}

export function ScoreBar({ visit, game }: Props) {
  const { room, viewer } = visit;
  const turnSeconds = room.mode === "online" ? room.settings.turn_seconds : null;
  const timed = !game.result && (turnSeconds !== null || game.deadline !== null);
  return (
    <div class="score-bar" role="group" aria-label={text.game.score}>
      <Side visit={visit} game={game} colour="black" />
      {timed ? (
        <Countdown game={game} turnSeconds={turnSeconds} mine={game.active_player === viewer} />
      ) : (
        <p class="dial">
          <small>{game.result ? text.game.moves : text.game.moveNumber}</small>{" "}
          <strong>{game.moves.length + (game.to_move && !game.result ? 1 : 0)}</strong>
        </p>
      )}
      <Side visit={visit} game={game} colour="white" />
    </div>
  );
}

function Side({ visit, game, colour }: Props & { colour: Colour }) {
  const { room, viewer } = visit;
  const player = faceOf(game, colour, viewer);
  const size = team(game, colour).length;
  const toMove = game.to_move === colour && !game.result;
  const away = room.mode === "online" && !seatOf(room, player?.id)?.connected;
  const facts = [
    player?.id === COMPUTER && room.level && text.level[room.level],
    player?.id === viewer && room.mode !== "local" && text.game.you,
    size > 1 && text.game.teamOf(size),
    away && text.lobby.away,
  ].filter(Boolean);
  const fallback = toMove ? text.game.toMove : text.colour[colour];

  return (
    <div class={`side ${colour}`} aria-current={toMove}>
      <Stone colour={colour}>
        <b>{game.discs[colour]}</b>
      </Stone>
      <span class="visually-hidden">{text.game.discs(colour, game.discs[colour])}</span>
      <p>
        <strong class="one-line" dir="auto" title={nameOf(player)}>
          {nameOf(player)}
        </strong>{" "}
        <small class="one-line">{facts.join(" · ") || fallback}</small>
      </p>
    </div>
  );
}
