"""How a game ended, and the ways in which files say so."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from outflank_engine.rules import Colour, Position, final_score


class Ending(StrEnum):
    BOARD = "board"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    LEFT = "left"
    DISCONNECTED = "disconnected"
    AGREED = "agreed"
    ADJUDICATED = "adjudicated"
    # The record has a result, but stops before the end and doesn't say why.
    UNSTATED = "unstated"


@dataclass(frozen=True, slots=True)
class Result:
    winner: Colour | None
    ending: Ending = Ending.UNSTATED
    # Black's lead in discs, with the empty squares going to the winner.
    score: int | None = None

    @classmethod
    def by_score(cls, score: int, ending: Ending = Ending.UNSTATED) -> Self:
        return cls(Colour.BLACK if score > 0 else Colour.WHITE if score else None, ending, score)

    @classmethod
    def on_board(cls, end: Position) -> Self | None:
        return None if end.to_move else cls.by_score(final_score(end, Colour.BLACK), Ending.BOARD)


_ENDINGS = {
    Ending.RESIGNED: re.compile("resign|投了"),
    Ending.TIMEOUT: re.compile("time|時間切れ"),
    Ending.DISCONNECTED: re.compile("disconnect"),
    Ending.LEFT: re.compile("abandon|left"),
    Ending.AGREED: re.compile("agree|mutual"),
    Ending.ADJUDICATED: re.compile("adjudicat"),
}
_DISCS = re.compile(r"(\d{1,2})\s*[-\u2013:]\s*(\d{1,2})")
_DRAW = re.compile(r"1/2-1/2|draw|引き分け")
_SIDE = re.compile("(black|黒)|white|白")
_WINS = re.compile("win|won|勝ち")


def ending_in(words: str) -> Ending:
    words = words.lower()
    return next((each for each in _ENDINGS if _ENDINGS[each].search(words)), Ending.UNSTATED)


def read(words: str, mover: Colour) -> Result | None:
    """A result in figures or in words. `mover` is who gave up, if it names nobody.

    >>> read("20-44", Colour.BLACK).score, read("White resigns", Colour.BLACK).winner
    (-24, <Colour.BLACK: 'black'>)
    """
    words = words.lower().strip()
    ending = ending_in(words)
    if _DRAW.match(words):
        return Result(None, ending)
    if discs := _DISCS.fullmatch(words):
        black, white = int(discs[1]), int(discs[2])
        if black + white == 1:
            return replace(Result.by_score(black - white), score=None)
        # Any other sum is a count along the way, or part of a date.
        return Result.by_score(black - white) if black + white == 64 else None
    side = _SIDE.search(words)
    named = (Colour.BLACK if side[1] else Colour.WHITE) if side else mover
    if side and _WINS.search(words):
        return Result(named, ending)
    has_loser = ending not in (Ending.UNSTATED, Ending.AGREED, Ending.ADJUDICATED)
    return Result(named.opponent, ending) if has_loser else None
