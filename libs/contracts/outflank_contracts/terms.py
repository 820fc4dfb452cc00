"""What a game is played under: one value, fixed when it starts. Rules ask it, and never a mode."""

from dataclasses import asdict, dataclass
from enum import Enum
from functools import lru_cache
from typing import assert_never

from outflank.room.v1 import terms_pb2 as pb
from outflank.rules.v1 import rules_pb2
from outflank_contracts.refusal import Refused


@dataclass(frozen=True, slots=True)
class NoLimit:
    pass


@dataclass(frozen=True, slots=True)
class TurnTimer:
    seconds: int
    # Running out on two turns in a row loses.
    forfeits: bool


@dataclass(frozen=True, slots=True)
class Clock:
    """A bank of seconds for each side, and the seconds that each move adds to it."""

    initial: int
    increment: int

    @property
    def usual_seconds(self) -> int:
        """What one side has for a whole game."""
        return self.initial + 30 * self.increment


@dataclass(frozen=True, slots=True)
class Days:
    days: int


TimeControl = NoLimit | TurnTimer | Clock | Days


@dataclass(frozen=True, slots=True)
class Standard:
    pass


@dataclass(frozen=True, slots=True)
class Given:
    """The players take over after `moves`, a transcript from `start` or else the usual start."""

    start: str = ""
    moves: str = ""
    xot: bool = False


# Its moves are drawn as the game starts.
XOT = Given(xot=True)
Opening = Standard | Given


class Opponent(Enum):
    PEOPLE = pb.OPPONENT_PEOPLE
    COMPUTER = pb.OPPONENT_COMPUTER
    SAME_SCREEN = pb.OPPONENT_SAME_SCREEN


class Source(Enum):
    ROOM = pb.SOURCE_ROOM
    PAIRING = pb.SOURCE_PAIRING
    CHALLENGE = pb.SOURCE_CHALLENGE
    EVENT = pb.SOURCE_EVENT


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    listed: bool


@dataclass(frozen=True, slots=True)
class Terms:
    time_control: TimeControl = NoLimit()
    opponent: Opponent = Opponent.PEOPLE
    rated: bool = False
    pool: str = ""
    opening: Opening = Standard()
    source: Source = Source.ROOM
    event: Event | None = None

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
        return self.opponent is Opponent.PEOPLE and not self.is_correspondence

    @property
    def is_correspondence(self) -> bool:
        """Being away is normal, and a player has many at once."""
        return isinstance(self.time_control, Days)

    @property
    def needs_accounts(self) -> bool:
        return self.rated or self.is_correspondence

    @property
    def given(self) -> Given:
        return self.opening if isinstance(self.opening, Given) else Given()

    @property
    def is_from_chosen_position(self) -> bool:
        """Then it may have been won before it began."""
        return isinstance(self.opening, Given) and not self.opening.xot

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
        return self.rated and self.is_live and (self.event is None or self.event.listed)

    @property
    def is_binding(self) -> bool:
        """The players signed up for it and for no more. Whoever doesn't come loses."""
        return self.source is Source.EVENT

    @property
    def allows_takebacks(self) -> bool:
        return not (self.rated or self.is_binding)

    @property
    def takebacks_need_consent(self) -> bool:
        return self.opponent is Opponent.PEOPLE

    @property
    def allows_hints(self) -> bool:
        """Any help then costs the game its rewards."""
        return self.opponent is Opponent.COMPUTER

    @property
    def bars_engine(self) -> bool:
        """On any position. Correspondence bars it only on the game's own."""
        return self.is_live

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
        source=terms.source.value,
        event=pb.Event(**asdict(terms.event)) if terms.event else None,
    )
    match terms.time_control:
        case NoLimit():
            message.no_limit.SetInParent()
        case TurnTimer(seconds, forfeits):
            message.turn_timer.CopyFrom(pb.TurnTimer(seconds=seconds, forfeits=forfeits))
        case Clock(initial, increment):
            message.clock.CopyFrom(pb.Clock(initial=initial, increment=increment))
        case Days(days):
            message.days.days = days
        case other:
            assert_never(other)
    if isinstance(terms.opening, Given):
        message.given.CopyFrom(opening_message(terms.opening))
    else:
        message.standard.SetInParent()
    return message


def opening_message(opening: Opening) -> rules_pb2.Given:
    return rules_pb2.Given(**asdict(opening))


def opening_in(message: rules_pb2.Given) -> Opening:
    return Given(message.start, message.moves, message.xot) if message.ByteSize() else Standard()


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
        case "clock":
            time_control = Clock(message.clock.initial, message.clock.increment)
        case "days":
            time_control = Days(message.days.days)
        case _:
            raise Refused.unavailable()
    if not message.WhichOneof("opening"):
        raise Refused.unavailable()
    try:
        opponent, source = Opponent(message.opponent), Source(message.source)
    except ValueError:
        raise Refused.unavailable() from None
    opening = opening_in(message.given)
    event = Event(message.event.id, message.event.listed) if message.event.id else None
    return Terms(time_control, opponent, message.rated, message.pool, opening, source, event)
