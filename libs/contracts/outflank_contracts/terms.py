"""What a game is played under: one value, fixed when it starts. Rules ask it, and never a mode."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import assert_never

from outflank.room.v1 import terms_pb2 as pb
from outflank_contracts.refusal import Refused


@dataclass(frozen=True, slots=True)
class NoLimit:
    pass


@dataclass(frozen=True, slots=True)
class TurnTimer:
    seconds: int
    # Running out on two turns in a row loses.
    forfeits: bool


TimeControl = NoLimit | TurnTimer


@dataclass(frozen=True, slots=True)
class Standard:
    pass


Opening = Standard


class Opponent(Enum):
    PEOPLE = pb.OPPONENT_PEOPLE
    COMPUTER = pb.OPPONENT_COMPUTER
    SAME_SCREEN = pb.OPPONENT_SAME_SCREEN


class Source(Enum):
    ROOM = pb.SOURCE_ROOM
    PAIRING = pb.SOURCE_PAIRING


@dataclass(frozen=True, slots=True)
class Terms:
    time_control: TimeControl = NoLimit()
    opponent: Opponent = Opponent.PEOPLE
    rated: bool = False
    pool: str = ""
    opening: Opening = Standard()
    source: Source = Source.ROOM

    @property
    def against_computer(self) -> bool:
        return self.opponent is Opponent.COMPUTER

    @property
    def on_one_screen(self) -> bool:
        """Then the host holds both places, under names that were typed for the game."""
        return self.opponent is Opponent.SAME_SCREEN

    @property
    def needs_two_teams(self) -> bool:
        return self.opponent is Opponent.PEOPLE

    @property
    def is_live(self) -> bool:
        """Somebody is waiting for each move: absence forfeits, and nobody may play two at once."""
        return self.opponent is Opponent.PEOPLE

    @property
    def can_be_put_aside(self) -> bool:
        """It waits for its player, who keeps their seat."""
        return self.opponent is not Opponent.PEOPLE

    @property
    def has_host(self) -> bool:
        """Otherwise the players were brought together, and neither decides for the other."""
        return self.source is Source.ROOM

    @property
    def has_open_seats(self) -> bool:
        return self.has_host and self.opponent is Opponent.PEOPLE

    @property
    def is_paired(self) -> bool:
        return self.source is Source.PAIRING

    @property
    def is_shown_to_all(self) -> bool:
        return self.rated

    @property
    def allows_takebacks(self) -> bool:
        return not self.rated

    @property
    def takebacks_need_consent(self) -> bool:
        return self.opponent is Opponent.PEOPLE

    @property
    def allows_hints(self) -> bool:
        """Any help then costs the game its rewards."""
        return self.opponent is Opponent.COMPUTER

    @property
    def bars_engine(self) -> bool:
        return self.opponent is Opponent.PEOPLE

    @property
    def begins_by_hand(self) -> bool:
        """Nobody is rated on a game that began just as they walked away."""
        return self.rated

    @property
    def counts_for_progress(self) -> bool:
        return self.opponent is not Opponent.SAME_SCREEN


def message_of(terms: Terms) -> pb.Terms:
    message = pb.Terms(
        opponent=terms.opponent.value,
        rated=terms.rated,
        pool=terms.pool,
        standard=pb.Standard(),
        source=terms.source.value,
    )
    match terms.time_control:
        case NoLimit():
            message.no_limit.SetInParent()
        case TurnTimer(seconds, forfeits):
            message.turn_timer.CopyFrom(pb.TurnTimer(seconds=seconds, forfeits=forfeits))
        case other:
            assert_never(other)
    return message


def terms_in(message: pb.Terms) -> Terms:
    """Terms that only a newer release knows are its to play by: the caller tries again."""
    return _parsed(message.SerializeToString())


@lru_cache(maxsize=1024)  # each move asks a dozen times
def _parsed(encoded: bytes) -> Terms:
    message = pb.Terms.FromString(encoded)
    time_control: TimeControl
    match message.WhichOneof("time_control"):
        case "no_limit":
            time_control = NoLimit()
        case "turn_timer":
            time_control = TurnTimer(message.turn_timer.seconds, message.turn_timer.forfeits)
        case _:
            raise Refused.unavailable()
    if not message.HasField("standard"):
        raise Refused.unavailable()
    try:
        opponent, source = Opponent(message.opponent), Source(message.source)
    except ValueError:
        raise Refused.unavailable() from None
    return Terms(time_control, opponent, message.rated, message.pool, Standard(), source)
