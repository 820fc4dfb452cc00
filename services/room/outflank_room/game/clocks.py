"""A game's clock as a value: told the time, it gives the next clock, and it says when it falls."""

from dataclasses import dataclass, replace
from typing import Self

from outflank.room.v1.command_pb2 import Move
from outflank.room.v1.state_pb2 import Game, Room
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_contracts.modes import terms_of
from outflank_contracts.terms import Clock, Days, NoLimit, Terms, TurnTimer
from outflank_room.game import lag, roster
from outflank_room.game.facts import DAY, MINUTE, SECOND, Facts

GRACE = SECOND // 2  # for a move that is on its way as the countdown reaches zero
FIRST_MOVE_EXTRA = 5 * SECOND
RECONNECTING = 5 * SECOND  # for a browser to be back after an outage
# The shortest turn after an outage.
RETURN = RECONNECTING + 3 * SECOND
PATIENCE = 10 * MINUTE  # with no limit, how long a player waits before they may hurry the mover
HURRY = 60 * SECOND
# The site's total of downtime leaves out one gateway's trouble, which lasts up to this long.
UNCOUNTED_TROUBLE = 12 * SECOND
REMINDER_SHARE = 0.8


@dataclass(frozen=True)
class RunningClock:
    """This one never falls, since nobody is waiting. The others are kinds of it."""

    turn_started_at: int
    # What the players count down to, or 0.
    deadline: int
    # From when a waiting player may set a deadline, or 0.
    can_hurry_at: int

    @property
    def falls_at(self) -> int | None:
        """The first moment at which any move is too late."""
        return self.deadline + GRACE + 1 if self.deadline else None

    @property
    def reminds_at(self) -> int | None:
        return None

    @property
    def plays_on(self) -> bool:
        """When it falls, a move is played for the mover. Otherwise they lose."""
        return False

    @property
    def forfeits_second_fall(self) -> bool:
        return False

    @property
    def falls_for_whole_side(self) -> bool:
        return False

    def fell_at(self, now: int, move: Move | None) -> int | None:
        """If it has fallen by now, going by the mover's move if that is in hand."""
        falls_at = self.falls_at
        return falls_at if falls_at and falls_at <= now else None

    def next_turn(self, facts: Facts, moves: int) -> Self:
        """`moves` is how many of the players' own stand on the board."""
        return replace(self, turn_started_at=facts.now, deadline=0, can_hurry_at=0)

    def moved(self, now: int, move: Move) -> tuple[Self, int]:
        """With how long the move took."""
        return self, max(0, now - self.turn_started_at)

    def stopped(self, now: int) -> Self:
        """The turn is over with no move."""
        return self

    def excused(self, facts: Facts, moves: int) -> Self:
        """Itself, unless an outage has cost the mover something."""
        return self

    def hurried(self, now: int) -> Self:
        return self

    def write(self, game: Game) -> None:
        game.turn_started_at = self.turn_started_at
        game.deadline, game.can_hurry_at = self.deadline, self.can_hurry_at


@dataclass(frozen=True)
class TurnClock(RunningClock):
    """Each turn has the same time afresh."""

    timer: TurnTimer

    @property
    def plays_on(self) -> bool:
        return True

    @property
    def forfeits_second_fall(self) -> bool:
        return self.timer.forfeits

    def next_turn(self, facts: Facts, moves: int) -> Self:
        allowed = self.timer.seconds * SECOND + (0 if moves else FIRST_MOVE_EXTRA)
        return replace(self, turn_started_at=facts.now, deadline=facts.now + allowed)

    def excused(self, facts: Facts, moves: int) -> Self:
        if not (self.falls_at and facts.interrupted(self.turn_started_at, self.falls_at)):
            return self
        fresh = self.next_turn(facts, moves)
        return replace(fresh, deadline=max(fresh.deadline, facts.now + RETURN))


@dataclass(frozen=True)
class PatientClock(RunningClock):
    """No limit, until a player who has waited long enough starts a countdown."""

    def next_turn(self, facts: Facts, moves: int) -> Self:
        now = facts.now
        return replace(self, turn_started_at=now, deadline=0, can_hurry_at=now + PATIENCE)

    def excused(self, facts: Facts, moves: int) -> Self:
        if not (self.falls_at and facts.interrupted(self.deadline - HURRY, self.falls_at)):
            return self
        return replace(self, deadline=facts.now + HURRY)

    def hurried(self, now: int) -> Self:
        return replace(self, deadline=self.deadline or now + HURRY)


@dataclass(frozen=True)
class _CountingDowntime(RunningClock):
    """Its turns are too long to start afresh, so it gives back what an outage took."""

    downtime_seen: int | None

    def _lost(self, facts: Facts) -> int:
        return 0 if self.downtime_seen is None else max(0, facts.downtime - self.downtime_seen)

    def write(self, game: Game) -> None:
        super().write(game)
        if self.downtime_seen is not None:
            game.downtime_seen = self.downtime_seen


@dataclass(frozen=True)
class BankClock(_CountingDowntime):
    """The side to move's bank. `left` is what it held as the turn began."""

    control: Clock
    left: int
    quota: int
    # Not until both sides have moved.
    runs: bool
    # The computer's time is the site's doing, so its flag never falls.
    is_computers: bool

    @property
    def falls_at(self) -> int | None:
        grace = lag.grace(self.quota) if self.runs else GRACE
        return self.deadline + grace + 1 if self.deadline else None

    @property
    def falls_for_whole_side(self) -> bool:
        return self.runs

    def fell_at(self, now: int, move: Move | None) -> int | None:
        if move is None or now <= self.deadline or not (self.runs and self.deadline):
            return super().fell_at(now, move)
        took, _ = self._charge(now, move)
        is_late = took > self.left or super().fell_at(lag.arrival(move, now), None)
        return now if is_late else None

    def next_turn(self, facts: Facts, moves: int) -> Self:
        allowed = self.left if self.runs else facts.pace.first_move
        deadline = 0 if self.is_computers else facts.now + allowed
        return replace(
            self, turn_started_at=facts.now, deadline=deadline, downtime_seen=facts.downtime
        )

    def moved(self, now: int, move: Move) -> tuple[Self, int]:
        _, elapsed = super().moved(now, move)
        if not self.runs:
            return self, elapsed
        took, given_back = (
            (min(elapsed, self.left // 10), 0) if self.is_computers else self._charge(now, move)
        )
        left = self.left - took + self.control.increment * SECOND
        quota = lag.next_quota(self.control, self.quota - given_back)
        return replace(self, left=left, quota=quota), took

    def stopped(self, now: int) -> Self:
        left = max(0, min(self.left, self.deadline - now))
        return replace(self, left=left) if self.runs else self

    def excused(self, facts: Facts, moves: int) -> Self:
        now = facts.now
        if not (self.deadline and (facts.site_is_down or self.turn_started_at < facts.resumed_at)):
            return self
        if not self.runs:
            return self.next_turn(facts, moves)
        lost = min(now - self.turn_started_at, self._lost(facts) + UNCOUNTED_TROUBLE)
        later = self.deadline + lost + (0 if facts.site_is_down else RECONNECTING)
        deadline = now + RECONNECTING + max(0, min(later - now - RECONNECTING, self.left))
        return replace(self, turn_started_at=now, deadline=deadline, downtime_seen=facts.downtime)

    def write(self, game: Game) -> None:
        super().write(game)
        bank = game.black_bank if roster.active(game).colour == COLOUR_BLACK else game.white_bank
        bank.left_ms, bank.quota_ms = self.left, self.quota

    def _charge(self, now: int, move: Move) -> tuple[int, int]:
        """What the move is charged, and what it is given back from the quota."""
        used = max(0, self.left - (self.deadline - lag.arrival(move, now)))
        given_back = min(lag.claimed(move, used), self.quota, used)
        return used - given_back, given_back


@dataclass(frozen=True)
class DaysClock(_CountingDowntime):
    allowed: int

    @property
    def reminds_at(self) -> int | None:
        return self.deadline - round(self.allowed * (1 - REMINDER_SHARE)) if self.deadline else None

    def next_turn(self, facts: Facts, moves: int) -> Self:
        now, seen = facts.now, facts.downtime
        return replace(self, turn_started_at=now, deadline=now + self.allowed, downtime_seen=seen)

    def moved(self, now: int, move: Move) -> tuple[Self, int]:
        return self, max(0, self.allowed - (self.deadline - now))

    def excused(self, facts: Facts, moves: int) -> Self:
        lost = self._lost(facts)
        if self.downtime_seen is not None and not lost:
            return self
        if facts.site_is_down and facts.now < self.deadline:
            return self  # it is added up once the outage is over
        deadline = max(self.deadline + lost, facts.now + RETURN)
        return replace(self, deadline=deadline, downtime_seen=facts.downtime)


def clock_of(room: Room) -> RunningClock:
    game, terms = room.game, terms_of(room)
    reading = game.turn_started_at, game.deadline, game.can_hurry_at
    match terms.time_control:
        case TurnTimer() as timer:
            return TurnClock(*reading, timer)
        case NoLimit():
            return PatientClock(*reading) if terms.is_live else RunningClock(*reading)
        case Days(days):
            return DaysClock(*reading, _downtime_seen(game), days * DAY)
        case Clock() as control:
            mover = roster.active(game)
            bank = game.black_bank if mover.colour == COLOUR_BLACK else game.white_bank
            side = bank.left_ms, bank.quota_ms, not game.too_early
            is_computers = mover.player.id == roster.COMPUTER
            return BankClock(*reading, _downtime_seen(game), control, *side, is_computers)


def wind(game: Game, terms: Terms) -> None:
    if isinstance(control := terms.time_control, Clock):
        for bank in (game.black_bank, game.white_bank):
            bank.left_ms, bank.quota_ms = control.initial * SECOND, lag.first_quota(control)


def restore(room: Room, age: int) -> None:
    """The room comes from a backup of this age, and perhaps from another site."""
    if room.game.deadline and room.game.HasField("downtime_seen"):
        room.game.deadline += age
        room.game.ClearField("downtime_seen")


def _downtime_seen(game: Game) -> int | None:
    return game.downtime_seen if game.HasField("downtime_seen") else None
