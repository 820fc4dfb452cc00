import type { Colour, Game } from "../../../model/types";
import {
  faceOf,
  isBetweenPeople,
  playerFacts,
  seatOf,
  stillPlaying,
  team,
} from "../../../shared/players/people";
import type { Visit } from "../visit";
import { text } from "../../../text";
import { Clocks, DaysLeft } from "./Clocks";
import { Countdown } from "./Countdown";
import { Dial, Side } from "../../../shared/game/Side";

interface Props {
  visit: Visit;
  game: Game;
}

export function ScoreBar({ visit, game }: Props) {
  return (
    <div class="score-bar" role="group" aria-label={text.game.score}>
      <LiveSide visit={visit} game={game} colour="black" />
      <Time visit={visit} game={game} />
      <LiveSide visit={visit} game={game} colour="white" />
    </div>
  );
}

function Time({ visit: { viewer, connection }, game }: Props) {
  const { turn_seconds, clock, days } = game.terms;
  if (clock) {
    const own = stillPlaying(game, viewer)?.colour;
    return <Clocks game={game} clock={clock} own={own} connection={connection} />;
  }
  if (days && game.deadline) return <DaysLeft deadline={game.deadline} />;
  if (game.result || (turn_seconds === null && game.deadline === null)) {
    return <Dial label={text.game.moveNumber} value={game.moves.length} />;
  }
  const mine = game.active_player === viewer;
  return <Countdown game={game} turnSeconds={turn_seconds} mine={mine} connection={connection} />;
}

function LiveSide({ visit: { room, viewer }, game, colour }: Props & { colour: Colour }) {
  const next = team(game, colour).find(
    ({ id }) => game.to_move !== colour && game.up_next.includes(id),
  );
  const player = next ?? faceOf(game, colour, viewer);
  const away =
    isBetweenPeople(room) && player?.id !== viewer && !seatOf(room, player?.id)?.connected;
  return (
    <Side
      colour={colour}
      discs={game.discs[colour]}
      toMove={game.to_move === colour && !game.result}
      player={player}
      // A stray tap above the board must not take a player out of their game.
      linked={room.mode !== "local" && !stillPlaying(game, viewer)}
      facts={[
        player?.id === viewer && room.mode !== "local" && text.game.you,
        next !== undefined && text.game.upNext,
        ...(next ? [] : playerFacts(game, player, room.level)),
        away && text.lobby.away,
      ]}
    />
  );
}
