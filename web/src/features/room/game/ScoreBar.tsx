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
import { Countdown } from "./Countdown";
import { Dial, Side } from "../../../shared/game/Side";

interface Props {
  visit: Visit;
  game: Game;
}

export function ScoreBar({ visit, game }: Props) {
  const { room, viewer } = visit;
  const turnSeconds = isBetweenPeople(room) ? room.settings.turn_seconds : null;
  const timed = !game.result && (turnSeconds !== null || game.deadline !== null);
  return (
    <div class="score-bar" role="group" aria-label={text.game.score}>
      <LiveSide visit={visit} game={game} colour="black" />
      {timed ? (
        <Countdown
          game={game}
          turnSeconds={turnSeconds}
          mine={game.active_player === viewer}
          connection={visit.connection}
        />
      ) : (
        <Dial label={text.game.moveNumber} value={game.moves.length} />
      )}
      <LiveSide visit={visit} game={game} colour="white" />
    </div>
  );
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
