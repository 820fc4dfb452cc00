"""What a chat app shows for a link. Its crawler runs no script, and names no language."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from html import escape

from grpc.aio import AioRpcError
from starlette.requests import Request

from outflank.profile.v1.profile_pb2 import GetGameRequest
from outflank.room.v1.room_pb2 import GetRoomRequest
from outflank.tournament.v1.tournament_pb2 import GetTournamentRequest, Window
from outflank_contracts.refusal import Refused
from outflank_gateway.backend import Services
from outflank_gateway.challenges.routes import get_challenge
from outflank_gateway.games.schema import FinishedGame
from outflank_gateway.games.views import finished_view
from outflank_gateway.rooms.schema import Room
from outflank_gateway.rooms.settings import Settings
from outflank_gateway.tournaments.schema import Tournament
from outflank_gateway.tournaments.views import tournament_view
from outflank_gateway.wire.shapes import Contestant, Terms

PATIENCE_SECONDS = 0.5
_CRAWLER = re.compile(r"bot|crawl|spider|preview|externalhit|whatsapp|https?://", re.IGNORECASE)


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
    "Send a friend a link, take on six computer levels, or share one screen. Free, no sign-up.",
)


def is_a_visit(request: Request) -> bool:
    """By a person in a browser, who needs no preview. Some crawlers are browsers, but say so."""
    is_browser = "upgrade-insecure-requests" in request.headers
    return is_browser and not _CRAWLER.search(request.headers.get("user-agent", ""))


async def preview_of(path: str, backend: Services) -> Preview:
    with suppress(AioRpcError, Refused, TimeoutError):  # the page says what is gone, or down
        match path.split("/"):
            case ["r", room_id]:
                asked = GetRoomRequest(room_id=room_id)
                found = await backend.rooms.GetRoom(asked, timeout=PATIENCE_SECONDS)
                return _of_room(backend.show(found.room))
            case ["c", challenge_id]:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    challenge = await get_challenge(challenge_id, None, backend)
                return _invitation(f"{challenge.challenger.name} challenges", challenge.terms)
            case ["t", tournament_id, *_]:
                wanted = GetTournamentRequest(tournament_id=tournament_id, window=Window(count=1))
                event = await backend.tournaments.GetTournament(wanted, timeout=PATIENCE_SECONDS)
                return _of_tournament(tournament_view(event.report))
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
    return _invitation(f"{host} invites", room.settings)


def _invitation(who_does: str, terms: Settings | Terms) -> Preview:
    if clock := terms.clock:
        time = f"A clock of {clock.initial / 60:.3g}+{clock.increment}"
    elif terms.days:
        time = f"{terms.days} day{'s' * (terms.days > 1)} a move"
    else:
        time = f"{terms.turn_seconds} seconds a turn" if terms.turn_seconds else "No timer"
    return Preview(f"{who_does} you to play Reversi", f"{time}. Open the link to join in.")


def _of_tournament(event: Tournament) -> Preview:
    if event.finished and any(event.rounds):
        winner = event.standings[0].name
        return Preview(event.name, f"{winner} won this Reversi tournament. See the standings.")
    kind = {"swiss": "Swiss", "round_robin": "round robin"}.get(event.system, "arena")
    return Preview(event.name, f"A Reversi {kind} tournament. Open the link to join or watch.")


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
