"""What a chat app shows for a link. Its crawler runs no script, and names no language."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from html import escape

from grpc.aio import AioRpcError

from outflank.profile.v1.profile_pb2 import GetGameRequest
from outflank.room.v1.room_pb2 import GetRoomRequest
from outflank_contracts.refusal import Refused
from outflank_gateway.backend import Services
from outflank_gateway.games.schema import FinishedGame
from outflank_gateway.games.views import finished_view
from outflank_gateway.rooms.schema import Room
from outflank_gateway.rooms.views import room_view
from outflank_gateway.wire.shapes import Contestant

# A player waits for the same page, and needs no preview.
PATIENCE_SECONDS = 0.5


@dataclass(frozen=True)
class Preview:
    title: str
    description: str

    def tags(self, origin: str) -> str:
        """Open Graph, which wants the picture's whole address."""
        properties = {
            "type": "website",
            "site_name": "Outflank",
            "title": self.title,
            "description": self.description,
            "image": f"{origin}/preview.jpg",
            "image:width": "1200",
            "image:height": "630",
            "image:alt": "A Reversi board in the middle of a game",
        }
        return '<meta name="twitter:card" content="summary_large_image" />' + "".join(
            f'<meta property="og:{name}" content="{escape(value)}" />'
            for name, value in properties.items()
        )


ANY_PAGE = Preview(
    "Play Reversi on Outflank",
    "Send a friend a link, take on five computer levels, or share one screen. Free, no sign-up.",
)


async def preview_of(path: str, backend: Services) -> Preview:
    with suppress(AioRpcError, Refused):  # the page itself says what is gone, or down
        match path.split("/"):
            case ["r", room_id]:
                asked = GetRoomRequest(room_id=room_id)
                found = await backend.rooms.GetRoom(asked, timeout=PATIENCE_SECONDS)
                return _of_room(room_view(found.room))
            case ["g", game_id]:
                request = GetGameRequest(game_id=game_id)
                kept = await backend.profiles.GetGame(request, timeout=PATIENCE_SECONDS)
                return _of_game(finished_view(kept.game))
    return ANY_PAGE


def _of_room(room: Room) -> Preview:
    has_seat = room.mode == "online" and len(room.members) < room.settings.player_limit
    if room.game and not has_seat:
        return Preview(_versus(room.game.players), "Watch their game of Reversi, live.")
    host = next((each.name for each in room.members if each.id == room.host), "A friend")
    seconds = room.settings.turn_seconds
    timer = f"{seconds} seconds a turn" if seconds else "No timer"
    return Preview(f"{host} invites you to play Reversi", f"{timer}. Open the link to join in.")


def _of_game(game: FinishedGame) -> Preview:
    winner = game.result.winner
    result = f"{winner.capitalize()} won" if winner else "A draw"
    if game.result.reason == "board":
        result += f", {game.discs.black}\N{EN DASH}{game.discs.white}"
    return Preview(_versus(game.players), f"{result}. Replay this game of Reversi, move by move.")


def _versus(players: Iterable[Contestant]) -> str:
    sides: dict[str, list[str]] = {"black": [], "white": []}
    for player in players:
        sides[player.colour].append(player.name)
    return " vs ".join(", ".join(names) for names in sides.values())
