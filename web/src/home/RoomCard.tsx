import { me } from "../api/session";
import type { Room } from "../api/types";
import { Diagram } from "../board/Board";
import { hasFreeSeat, hostName, runningGame, seatOf, sideName, team } from "../room/people";
import { COLOURS, START } from "../rules/reversi";
import { text } from "../text";

export function RoomCard({ room }: { room: Room }) {
  const words = text.home;
  const game = runningGame(room);
  const { turn_seconds, player_limit } = room.settings;
  const seated = seatOf(room, me.value?.id);

  const title =
    game?.players.length === 2
      ? words.versus(sideName(game, "black"), sideName(game, "white"))
      : words.roomOf(hostName(room));
  const timer = turn_seconds ? text.settings.perTurn(turn_seconds) : text.settings.noTimer;
  const ratings = COLOURS.flatMap((colour) => (game && team(game, colour)[0]?.rating) ?? []);
  const [black, white] = ratings.map(({ value, provisional }) =>
    text.rating.value(value, provisional),
  );
  const detail = game
    ? [
        room.level && text.level[room.level],
        black && white && words.versus(black, white),
        words.progress(game.discs.black, game.discs.white, game.moves.length),
      ]
        .filter(Boolean)
        .join(" · ")
    : `${text.lobby.seats(room.members.length, player_limit)} · ${timer}`;
  const forVisitor = !game && hasFreeSeat(room) ? words.join : words.watch;
  const forMember = game ? words.resume : words.open;
  const myTurn = room.mode !== "local" && seated && game?.active_player === seated.id;

  return (
    <a class="room-card" href={`/r/${room.id}`}>
      <Diagram cells={game?.board ?? START.board} />
      <span class="room-card-words">
        <strong>{title}</strong> <small>{detail}</small>
      </span>
      <span class={myTurn ? "tag" : "room-card-action"}>
        {myTurn ? text.game.yourTurn : seated ? forMember : forVisitor}
      </span>
    </a>
  );
}
