"""Notices when the site's own players slow its moves down, and what gives way then.

The time that a move takes through room, rules and Redis shows whichever of them is full, and this
gateway's own loop too. A slow machine or an outage slows moves as well, but turning players away
would mend neither. So a second counts only if a crowd got its moves through in it.
"""

import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from grpc.aio import AioRpcError
from prometheus_client import Counter, Gauge

from outflank.room.v1.command_pb2 import Command
from outflank_contracts import waits
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.limits.turnstile import Turnstile
from outflank_gateway.problems import refusal_of

JUDGE_SECONDS = 1
# A crowd is this many rooms with a move in one second, or whatever takes this share of a core here.
CROWD, FULL_CORE = 60, 0.85
# What the median move takes, in seconds, beyond what it does on this site at its best.
STRAINED, OVERLOADED = 0.1, 0.3
# A gateway that starts under load has not seen the site at its best, which is no slower than this.
SLOWEST_BEST = 0.1
# Seconds in a row, which no collection of garbage and no backlog after an outage lasts.
TO_PAUSE_STUDY, TO_CLOSE, TO_EASE = 3, 5, 3
# New games a second after a closure, so that those who waited don't all come in at once.
FIRST_RATION, GROWTH = 3.0, 1.3

SHEDDING = Gauge("outflank_shedding", "0 if calm, 1 without study, 2 rationing games, 3 closed.")
SHED = Counter("outflank_shed", "Requests that gave way to running games.", ["what"])
_STUDY_SHED, _GAMES_SHED = SHED.labels("study"), SHED.labels("games")


class Stage(IntEnum):
    CALM = 0
    NO_STUDY = 1
    RATIONED = 2
    CLOSED = 3


class Pressure:
    def __init__(self) -> None:
        self.stage = Stage.CALM
        self._took: dict[str, float] = {}
        self._failed = 0
        self._turnstile, self._is_crowded = Turnstile(), False
        self._best = SLOWEST_BEST
        self._strained = self._calm = self._spare = 0
        self._ration = self._left = 0.0
        self._cpu, self._at = time.thread_time(), time.monotonic()

    @property
    def is_open(self) -> bool:
        return self.stage < Stage.RATIONED and self._turnstile.has_time_for_game(time.monotonic())

    def admit_study(self) -> None:
        if self.stage > Stage.CALM or not self._turnstile.has_time_for_study(time.monotonic()):
            _STUDY_SHED.inc()
            raise Refused.engine_busy()

    def admit_game(self) -> None:
        now = time.monotonic()
        is_rationed = self.stage is Stage.RATIONED
        is_shut = self.stage is Stage.CLOSED or (is_rationed and self._left < 1)
        if is_shut or not self._turnstile.has_time_for_game(now):
            _GAMES_SHED.inc()
            reason = "The site is very busy, so running games come first. Try again shortly."
            raise Refused(Grounds.UNAVAILABLE, "site_busy", reason, waits.for_a_place())
        self._left -= is_rationed
        self._turnstile.turn(now)

    @contextmanager
    def obeying(self, room_id: str, command: Command) -> Iterator[None]:
        """Times a move. A rematch is a new game, or the load would never fall."""
        if command.HasField("rematch") and command.rematch.wanted:
            self.admit_game()
        began = time.monotonic()
        try:
            yield
        except (Refused, AioRpcError) as error:
            self._failed += refusal_of(error).grounds is Grounds.UNAVAILABLE
            raise
        if command.HasField("move"):
            self.moved(room_id, time.monotonic() - began)

    def moved(self, room_id: str, took: float) -> None:
        self._took[room_id] = took
        if self._is_crowded:
            self._turnstile.note(took - self._best)

    async def look(self) -> None:
        cpu, now = time.thread_time(), time.monotonic()
        took, seconds = list(self._took.values()), max(now - self._at, JUDGE_SECONDS)
        self.judge(took, self._failed, (cpu - self._cpu) / seconds)
        self._took, self._failed, self._cpu, self._at = {}, 0, cpu, now
        SHEDDING.set(self.stage)

    def judge(self, took: list[float], failed: int, core: float) -> None:
        """One second: each room's last move, how many commands failed, and this gateway's CPU."""
        if failed >= CROWD > len(took):
            return  # an outage or a collapse, so nothing changes until moves get through
        median = statistics.median(took) if took else self._best
        self._best = min(self._best, median)
        self._is_crowded = bool(took) and (len(took) >= CROWD or core >= FULL_CORE)
        if not self._is_crowded:
            self._turnstile.rest()
        delay = median - self._best if self._is_crowded else 0
        if delay >= STRAINED:
            self._tighten(delay)
        else:
            self._ease()

    def _tighten(self, delay: float) -> None:
        self._strained, self._calm = self._strained + 1, 0
        if self.stage >= Stage.RATIONED or (self._strained >= TO_CLOSE and delay >= OVERLOADED):
            self.stage = Stage.CLOSED
        elif self._strained >= TO_PAUSE_STUDY:
            self.stage = Stage.NO_STUDY

    def _ease(self) -> None:
        self._strained, self._calm = 0, self._calm + 1
        if self._calm < TO_EASE:
            return
        if self.stage is Stage.CLOSED:
            self.stage, self._ration, self._spare = Stage.RATIONED, FIRST_RATION, 0
        elif self.stage is Stage.RATIONED and self._left < 1:
            self._ration, self._spare = self._ration * GROWTH, 0
        elif self.stage is Stage.RATIONED and self._spare < TO_EASE - 1:
            self._spare += 1
        else:
            self.stage = Stage.CALM
        self._left = self._ration
