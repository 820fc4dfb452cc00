import { me } from "../../api/session";
import type { Colour, Game, Room } from "../../model/types";
import { Diagram } from "../../shared/board/Board";
import { Stone } from "../../shared/ui/Stone";
import { limits, objection } from "../../shared/players/admission";
import {
  faceOf,
  hasFreeSeat,
  hostName,
  playerFacts,
  runningGame,
  seatOf,
  stillPlaying,
} from "../../shared/players/people";
import { COLOURS, START } from "../../model/reversi";
import { text } from "../../text";
import { Named } from "../../shared/players/Named";
import { PlayerName } from "../../shared/players/PlayerName";

const words = text.home;

export function RoomCard({ room }: { room: Room }) {
  const game = runningGame(room);
  const { turn_seconds, player_limit } = room.settings;
  const seated = seatOf(room, me.value?.id);
  const forVisitor = !game && hasFreeSeat(room) && !objection(room) ? words.join : words.watch;
  const forMember = game && seated && stillPlaying(game, seated.id) ? words.resume : words.open;
  const myTurn = room.mode !== "local" && seated && game?.active_player === seated.id;
  const timer = turn_seconds ? text.settings.perTurn(turn_seconds) : text.settings.noTimer;

  return (
    <a class="room-card" href={`/r/${room.id}`}>
      <Diagram cells={game?.board ?? START.board} />
      <span class="room-card-words">
        {game ? (
          COLOURS.map((colour) => <Side key={colour} room={room} game={game} colour={colour} />)
        ) : (
          <>
            <strong>
              <Named words={words.roomOf(hostName(room))} people={room.members} oneLine />
            </strong>{" "}
            <small>
              {[text.lobby.seats(room.members.length, player_limit), timer, ...limits(room)].join(
                " · ",
              )}
            </small>
          </>
        )}{" "}
        <span class="room-card-foot">
          <span class={myTurn ? "tag" : "room-card-action"}>
            {myTurn ? text.game.yourTurn : seated ? forMember : forVisitor}
          </span>{" "}
          {game && (
            <small>{words.progress(game.discs.black, game.discs.white, game.moves.length)}</small>
          )}
        </span>
      </span>
    </a>
  );
}

function Side({ room, game, colour }: { room: Room; game: Game; colour: Colour }) {
  const player = faceOf(game, colour, me.value?.id);
  return (
    <span class="room-card-side">
      <Stone colour={colour} />
      <strong>{player && <PlayerName player={player} linked={false} />}</strong>{" "}
      <small>{playerFacts(game, player, room.level).join(" · ")} </small>
    </span>
  );
}
