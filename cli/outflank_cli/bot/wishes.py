"""Which games the bot takes. These decisions are pure."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

Json = dict[str, Any]


class Protocol(StrEnum):
    NBOARD = "nboard"
    GTP = "gtp"


class Stakes(StrEnum):
    RATED = "rated"
    CASUAL = "casual"


class Time(StrEnum):
    CLOCK = "clock"
    TURN = "turn"
    DAYS = "days"
    NONE = "none"


def time_of(terms: Json) -> Time:
    named = {Time.CLOCK: "clock", Time.TURN: "turn_seconds", Time.DAYS: "days"}
    return next((kind for kind, field in named.items() if terms[field]), Time.NONE)


@dataclass(frozen=True)
class Wishes:
    # Live ones, at once.
    games: int
    only: Stakes | None
    times: frozenset[Time]
    # Of a clock's bank, in seconds.
    banks: range
    sets_up_positions: bool = True

    def objection(self, terms: Json, has_own_start: bool, live_games: int) -> str | None:
        time, stakes = time_of(terms), Stakes.RATED if terms["pool"] else Stakes.CASUAL
        if self.only not in (None, stakes):
            return f"it is {stakes}"
        if time not in self.times:
            return f"its kind of time is {time}"
        if time is Time.CLOCK and (bank := terms["clock"]["initial"]) not in self.banks:
            return f"its clock has {bank} s"
        if has_own_start and not self.sets_up_positions:
            return "GTP can't set up its position"
        if time is not Time.DAYS and live_games >= self.games:
            return "the bot is busy"
        return None
