"""A game's clock as a value: told the time, it gives the next clock, and it says when it falls."""

from dataclasses import dataclass, replace
from typing import Self

from outflank.room.v1.state_pb2 import Game, Room
from outflank_contracts.modes import terms_of
from outflank_contracts.terms import NoLimit, TurnTimer
from outflank_room.game.facts import MINUTE, SECOND

GRACE = SECOND // 2  # for a move that is on its way as the countdown reaches zero
FIRST_MOVE_EXTRA = 5 * SECOND
# The shortest turn after an outage: 5 s for a browser to be back, and 3 s to move.
RETURN = 8 * SECOND
PATIENCE = 10 * MINUTE  # with no limit, how long a player waits before they may hurry the mover
HURRY = 60 * SECOND


@dataclass(frozen=True)
class Clock:
    """This one never falls, since nobody is waiting. The others are kinds of it."""

    turn_started_at: int
    # What the players count down to, or 0.
    deadline: int
    # From when a waiting player may set a deadline, or 0.
    can_hurry_at: int

    @property
    def falls_at(self) -> int | None:
        """The first moment at which a move is too late."""
        return self.deadline + GRACE + 1 if self.deadline else None

    @property
    def counts_from(self) -> int:
        """An outage since then has eaten into the countdown."""
        return self.turn_started_at

    @property
    def plays_on(self) -> bool:
        """When it falls, a move is played for the mover. Otherwise they lose."""
        return False

    @property
    def forfeits_second_fall(self) -> bool:
        return False

    def next_turn(self, now: int, moves: int) -> Self:
        """`moves` is how many stand on the board."""
        return replace(self, turn_started_at=now, deadline=0, can_hurry_at=0)

    def after_outage(self, now: int, moves: int) -> Self:
        return self

    def hurried(self, now: int) -> Self:
        return self


@dataclass(frozen=True)
class TurnClock(Clock):
    """Each turn has the same time afresh."""

    timer: TurnTimer

    @property
    def plays_on(self) -> bool:
        return True

    @property
    def forfeits_second_fall(self) -> bool:
        return self.timer.forfeits

    def next_turn(self, now: int, moves: int) -> Self:
        allowed = self.timer.seconds * SECOND + (0 if moves else FIRST_MOVE_EXTRA)
        return replace(self, turn_started_at=now, deadline=now + allowed)

    def after_outage(self, now: int, moves: int) -> Self:
        fresh = self.next_turn(now, moves)
        return replace(fresh, deadline=max(fresh.deadline, now + RETURN))


@dataclass(frozen=True)
class PatientClock(Clock):
    """No limit, until a player who has waited long enough starts a countdown."""

    @property
    def counts_from(self) -> int:
        return self.deadline - HURRY

    def next_turn(self, now: int, moves: int) -> Self:
        return replace(self, turn_started_at=now, deadline=0, can_hurry_at=now + PATIENCE)

    def after_outage(self, now: int, moves: int) -> Self:
        return replace(self, deadline=now + HURRY)

    def hurried(self, now: int) -> Self:
        return replace(self, deadline=self.deadline or now + HURRY)


def clock_of(room: Room) -> Clock:
    game, terms = room.game, terms_of(room)
    reading = game.turn_started_at, game.deadline, game.can_hurry_at
    match terms.time_control:
        case TurnTimer() as timer:
            return TurnClock(*reading, timer)
        case NoLimit():
            return PatientClock(*reading) if terms.is_live else Clock(*reading)


def set_clock(game: Game, clock: Clock) -> None:
    game.turn_started_at = clock.turn_started_at
    game.deadline, game.can_hurry_at = clock.deadline, clock.can_hurry_at
