"""A mode is the public's word for a kind of terms. This is the only place that reads one."""

from dataclasses import replace

from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1 import state_pb2 as pb
from outflank.room.v1 import terms_pb2
from outflank_contracts import pools
from outflank_contracts.refusal import Refused
from outflank_contracts.room_settings import (
    DEFAULTS,
    bad_setting,
    changed,
    time_control_in,
    timer_in,
)
from outflank_contracts.terms import Opponent, Source, Terms, message_of, opening_in, terms_in

RANKED = pools.paired_in(pools.TURN)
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
    if room.HasField("game"):
        return replace(_kind(room.mode), time_control=timer_in(room.settings))
    return terms_set_by(room.settings, _kind(room.mode).opponent)


def terms_set_by(settings: pb.Settings, opponent: Opponent = Opponent.PEOPLE) -> Terms:
    """Of a casual game under these settings."""
    return Terms(time_control_in(settings), opponent, opening=opening_in(settings.opening))


def terms_asked_for(settings: pb.Settings, source: Source, rated: bool) -> Terms:
    """Of a challenge or a tournament, whose maker names only what differs from the defaults."""
    terms = replace(terms_set_by(changed(DEFAULTS, settings)), source=source)
    if rated and terms.is_from_chosen_position:
        raise bad_setting("A game from a chosen position is never rated.")
    return replace(terms, rated=True, pool=pools.nearest(terms)) if rated else terms


def terms_of_result(finished: pb.GameFinished) -> Terms:
    """A result in format 1 doesn't say what a casual game's timer was."""
    game = finished.game
    return terms_in(game.terms) if game.HasField("terms") else _kind(finished.mode)


def terms_of_record(game: GameRecord) -> terms_pb2.Terms:
    """Nor does a record in format 1. They are not parsed, so those of any release can be shown."""
    return game.terms if game.HasField("terms") else message_of(_KINDS.get(game.mode, Terms()))


def pool_of(game: GameRecord) -> str:
    return terms_of_record(game).pool


def _kind(mode: pb.Mode.ValueType) -> Terms:
    if mode and mode not in _KINDS:
        raise Refused.unavailable()
    return _KINDS.get(mode, Terms())  # a room that doesn't exist has no mode
