"""A mode is the public's word for a kind of terms. This is the only place that reads one."""

from dataclasses import replace

from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1 import state_pb2 as pb
from outflank_contracts.refusal import Refused
from outflank_contracts.room_settings import DEFAULTS
from outflank_contracts.terms import (
    NoLimit,
    Opponent,
    Source,
    Terms,
    TimeControl,
    TurnTimer,
    terms_in,
)


def time_control_in(settings: pb.Settings) -> TimeControl:
    seconds = settings.turn_seconds
    return TurnTimer(seconds, settings.forfeit_on_timeouts) if seconds else NoLimit()


RANKED = Terms(time_control_in(DEFAULTS), rated=True, pool="turn", source=Source.PAIRING)
_KINDS = {
    pb.MODE_ONLINE: Terms(),
    pb.MODE_COMPUTER: Terms(opponent=Opponent.COMPUTER),
    pb.MODE_LOCAL: Terms(opponent=Opponent.SAME_SCREEN),
    pb.MODE_RANKED: RANKED,
}


def mode_of(terms: Terms) -> pb.Mode.ValueType:
    if terms.rated:
        return pb.MODE_RANKED
    return next(mode for mode, kind in _KINDS.items() if kind.opponent is terms.opponent)


def terms_of(room: pb.Room) -> Terms:
    """Of its running or last game. Before the first, and in format 1, the room implies them."""
    game = room.game
    if game.HasField("terms"):
        return terms_in(game.terms)
    return replace(_kind(room.mode), time_control=time_control_in(room.settings))


def terms_of_result(finished: pb.GameFinished) -> Terms:
    """A result in format 1 doesn't say what a casual game's timer was."""
    game = finished.game
    return terms_in(game.terms) if game.HasField("terms") else _kind(finished.mode)


def pool_of(game: GameRecord) -> str:
    return game.terms.pool if game.HasField("terms") else _kind(game.mode).pool


def _kind(mode: pb.Mode.ValueType) -> Terms:
    if mode and mode not in _KINDS:
        raise Refused.unavailable()
    return _KINDS.get(mode, Terms())  # a room that doesn't exist has no mode
