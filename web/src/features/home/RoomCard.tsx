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
import { openingName, spanName, timeName } from "../../shared/terms/wording";
import { text } from "../../text";
import { Named } from "../../shared/players/Named";
import { PlayerName } from "../../shared/players/PlayerName";

const words = text.home;

export function RoomCard({ room }: { room: Room }) {
  const game = runningGame(room);
  const { opening, player_limit } = room.settings;
  const seated = seatOf(room, me.value?.id);
  const forVisitor = !game && hasFreeSeat(room) && !objection(room) ? words.join : words.watch;
  const forMember = game && seated && stillPlaying(game, seated.id) ? words.resume : words.open;
  const myTurn = room.mode !== "local" && seated && game?.active_player === seated.id;
  const seats = text.lobby.seats(room.members.length, player_limit);
  const offer = [seats, timeName(room.settings), openingName(opening), ...limits(room)];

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
            <small>{offer.filter(Boolean).join(" · ")}</small>
          </>
        )}{" "}
        <span class="room-card-foot">
          <span class={myTurn ? "tag" : "room-card-action"}>
            {myTurn ? text.game.yourTurn : seated ? forMember : forVisitor}
          </span>{" "}
          {game && <small>{standing(game)}</small>}
        </span>
      </span>
    </a>
  );
}

function standing({ discs, moves, terms, clocks, to_move }: Game): string {
  const progress = words.progress(discs.black, discs.white, moves.length);
  if (terms.days && clocks && to_move) {
    return `${progress} · ${text.game.leftIs(spanName(clocks[to_move]))}`;
  }
  return terms.clock ? `${progress} · ${timeName(terms)}` : progress;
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
