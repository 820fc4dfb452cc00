"""Who is who in a room, and the refusals for someone who is not who a command needs."""

from collections.abc import Iterable

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.state_pb2 import Contestant, Game, Member, Room
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE, Colour
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.terms import Terms

COMPUTER = "computer"
COLOUR_NAMES = {COLOUR_BLACK: "Black", COLOUR_WHITE: "White"}


def other(colour: Colour.ValueType) -> Colour.ValueType:
    return COLOUR_WHITE if colour == COLOUR_BLACK else COLOUR_BLACK


def is_running(room: Room) -> bool:
    return room.HasField("game") and not room.game.HasField("result")


def is_gone(member: Member, now: int) -> bool:
    return 0 < member.gone_at <= now


def member(room: Room, player_id: str) -> Member | None:
    return next((each for each in room.members if each.player.id == player_id), None)


def active(game: Game) -> Contestant:
    return game.contestants[game.active]


def contestant(room: Room, player_id: str) -> Contestant | None:
    """The player's place in the running game, unless they dropped out."""
    if not is_running(room):
        return None
    # On one screen the host holds both places, and acts as the side to move.
    places = (active(room.game), *room.game.contestants)
    return next((each for each in places if each.player.id == player_id and not each.out), None)


def has_moved_by_hand(game: Game, contestant: Contestant) -> bool:
    return contestant in (game.contestants[ply.mover] for ply in game.plies if not ply.automatic)


def people_playing(room: Room) -> set[str]:
    return {each.player.id for each in room.game.contestants} - {COMPUTER}


def require_member(room: Room, player_id: str) -> Member:
    found = member(room, player_id)
    if found is None:
        raise Refused(Grounds.FORBIDDEN, "not_seated", "You don't have a seat in this room.")
    return found


def require_host(room: Room, player_id: str, to: str) -> None:
    if player_id != room.host:
        raise Refused(Grounds.FORBIDDEN, "not_host", f"Only the host can {to}.")


def require_accounts(terms: Terms, players: Iterable[Player]) -> None:
    if terms.needs_accounts and any(each.guest for each in players):
        kind = "Ranked" if terms.rated else "Correspondence"
        reason = f"{kind} games are for accounts. Guests must sign up first."
        raise Refused(Grounds.FORBIDDEN, "needs_account", reason)


def require_no_game(room: Room, to: str) -> None:
    if is_running(room):
        raise Refused(Grounds.CONFLICT, "game_running", f"You can't {to} during a game.")


def require_contestant(room: Room, player_id: str) -> Contestant:
    if not room.HasField("game"):
        raise Refused(Grounds.CONFLICT, "no_game", "The game hasn't started yet.")
    if not is_running(room):
        raise Refused(Grounds.CONFLICT, "game_over", "The game is over.")
    found = contestant(room, player_id)
    if found is None:
        raise Refused(Grounds.FORBIDDEN, "not_playing", "You are not playing in this game.")
    return found
