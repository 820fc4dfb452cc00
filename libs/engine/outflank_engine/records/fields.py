"""What several formats write alike: a board, a move, a time, and the kind of game."""

import re
from typing import cast

from outflank_engine import bitboard
from outflank_engine.records.draft import LONGEST_SECONDS, Draft
from outflank_engine.records.record import PASS, Fault, Part
from outflank_engine.rules import Colour, Position

_PASSES = ("pa", "ps", "pp", "pass", "--", "-")
_CLOCK = re.compile(r"\s*(?:(?:(\d{1,6}):)?(\d{1,6}):)?(\d{1,9}(?:\.\d{0,20})?|\.\d{1,20})\s*")
_ANTI = re.compile("anti|mis[eè]re|losing|reversed")
_OURS = re.compile(r"othello|reversi|flipello|standard|normal|position|xot|rand|^\W*$")


def diagram(position: Position, black: str) -> str:
    """64 squares from a1 to h8, a space, and the side to move."""
    marks = dict.fromkeys(bitboard.names(position.black), black)
    marks |= dict.fromkeys(bitboard.names(position.white), "O")
    squares = "".join(marks.get(square, "-") for square in bitboard.SQUARES)
    return f"{squares} {'O' if position.to_move is Colour.WHITE else black}"


def squares(transcript: str) -> list[str]:
    return [transcript[at : at + 2] for at in range(0, len(transcript), 2)]


def move(written: str) -> str:
    """A square in small letters, or PASS."""
    plain = "".join(written.lower().split())
    return PASS if plain in _PASSES else plain


def seconds(clock: str) -> float | None:
    """
    >>> seconds("1:02.5"), seconds("")
    (62.5, None)
    """
    found = _CLOCK.fullmatch(clock)
    return found and 3600 * int(found[1] or 0) + 60 * int(found[2] or 0) + float(found[3])


def take_time(draft: Draft, made: int, written: object, per_second: int = 1) -> None:
    """The time of the last of `made` moves, as a number or as text. One that is no time is told."""
    if written is None or written == "":
        return
    taken = seconds(written) if isinstance(written, str) else written
    is_number = isinstance(taken, int | float) and not isinstance(taken, bool)
    if is_number and 0 <= cast(float, taken) <= LONGEST_SECONDS * per_second:
        draft.time(made, cast(float, taken) / per_second)
    else:
        draft.left_out.add(Part.TIMES)


def decimal(seconds: float, whole_digits: int = 1) -> str:
    return f"{seconds:0{whole_digits + 4}.3f}".rstrip("0").rstrip(".")


def check_game(draft: Draft, name: str, line: int | None) -> None:
    """Refuse a game whose name says that it has other rules."""
    if _ANTI.search(name.lower()):
        reason = "This is an anti game, in which the fewest discs win. Only Reversi can be read."
        draft.refuse(Fault.ANTI_GAME, reason, line)
    elif not _OURS.search(name.lower()):
        draft.refuse(Fault.OTHER_GAME, f"This is not Reversi but {name[:30]!r}.", line)


def check_size(draft: Draft, size: str, line: int | None) -> None:
    if not re.fullmatch("8([:x]8)?", size.strip().lower()):
        draft.refuse(Fault.BOARD_SIZE, "Only games on an 8 by 8 board can be read.", line)
