"""What a game was played under, as files say it: its given moves and its time control."""

import re

from outflank_engine.records import fields
from outflank_engine.records.draft import Draft
from outflank_engine.records.record import Part

# GGF has no property for them, and NBoard refuses one that is new to it. So they are a comment.
GIVEN_COMMENT = "Given moves: "

_PERIOD = r"(?:[0-9]{1,3}/|\*)?[0-9]{1,8}(?:\+[0-9]{1,8})?"
_CONTROL = re.compile(rf"{_PERIOD}(?::{_PERIOD}){{0,3}}")
_CLOCK = re.compile(r"([0-9]+)(?:\+([0-9]+))?")


def take_given(draft: Draft, written: object) -> None:
    count = "" if written is None else str(written).strip().removesuffix(".0")
    if re.fullmatch("[0-9]{1,2}", count):
        draft.given = int(count)
    elif count:
        draft.left_out.add(Part.GIVEN)


def take_control(draft: Draft, written: object) -> None:
    """As PGN spells it: 180+2 is a clock with its increment, and 1/30 is 30 seconds a move."""
    control = "" if written is None else "".join(str(written).split())
    if _CONTROL.fullmatch(control):
        draft.time_control = control
    elif control not in ("", "-", "?"):
        draft.left_out.add(Part.TIME_CONTROL)


def take_ggf_clock(draft: Draft, written: str) -> None:
    """Such as 15:00/00:02/02:00: the bank, the increment, and overtime, which is not kept."""
    bank, increment, overtime = (
        fields.seconds(each or "0") for each in f"{written}//".split("/")[:3]
    )
    if bank and increment is not None:
        take_control(draft, f"{fields.decimal(bank)}+{fields.decimal(increment)}")
    if bank is None or increment is None or overtime != 0:
        draft.left_out.add(Part.TIME_CONTROL)


def ggf_clock(control: str) -> str:
    """Empty for what is not a bank with an increment.

    >>> ggf_clock("180+2"), ggf_clock("3600+0"), ggf_clock("1/30")
    ('03:00/00:02', '1:00:00', '')
    """
    clock = _CLOCK.fullmatch(control)
    if not clock or not int(clock[1]):
        return ""
    return "/".join(_on_a_clock(int(each)) for each in clock.groups("0") if int(each))


def _on_a_clock(seconds: int) -> str:
    hours = f"{seconds // 3600}:" if seconds >= 3600 else ""
    return f"{hours}{seconds // 60 % 60:02}:{seconds % 60:02}"
