"""A starting board among lines of moves: on one line, or drawn over eight."""

import re
from typing import NamedTuple

from outflank_engine import obf
from outflank_engine.records import fields
from outflank_engine.records.draft import Draft

_MARKS = re.escape(obf.BLACK_MARKS + obf.WHITE_MARKS + obf.EMPTY_MARKS)
_SIDE = r"(?:black|white|[xobw*](?![1-8]))(?: to (?:move|play)| ?\'s turn)?"
_LINE = re.compile(
    rf"""\s*+(?:[^\W\d]{{1,20}}:\s*+)?["']?(?:8\s)?
    (?P<cells>(?:(?!black|white|b[1-8])[{_MARKS}][ /]?){{36,200}}+)
    [\s,]*+(?P<side>{_SIDE.replace(" ", "[ ]")})?(?:\s?to\s(?:move|play))?["']?""",
    re.IGNORECASE | re.VERBOSE,
)
_ROW = rf"[ \t|]{{0,9}}+[1-8]?+(?:[ \t|]{{0,3}}+[{_MARKS}]){{8}}[ \t|]{{0,9}}+[1-8]?+[ \t]{{0,9}}+"
_LETTERS = (
    r"[ \t|]{0,9}+a[ |]{0,3}b[ |]{0,3}c[ |]{0,3}d[ |]{0,3}e[ |]{0,3}f[ |]{0,3}g[ |]{0,3}h[ |]*+"
)
_DRAWING = re.compile(
    rf"^(?:{_LETTERS}\n)?(?P<rows>{_ROW}(?:\n{_ROW}){{7}})$(?:\n{_LETTERS}$)?"
    rf"(?:\s{{1,9}}+(?P<side>{_SIDE})\.?[ \t]*+$)?",
    re.IGNORECASE | re.MULTILINE,
)
# OBF gives each move's score after the board. Those are not a line of play.
_SCORES = re.compile(r"[\s;]*+(?:[a-h][1-8]|pa|ps):\s*+[+-]?\d", re.IGNORECASE)


class Board(NamedTuple):
    marks: str
    # What follows it in its line.
    rest: str

    def set_up(self, draft: Draft, line: int) -> None:
        squares = len(self.marks.rstrip().partition(" ")[0])
        if squares in (36, 37, 100, 101):
            fields.check_size(draft, "another", line)
        draft.set_up(f"{self.marks} X" if self.shows(Draft()) else self.marks, line)

    def shows(self, draft: Draft) -> bool:
        """Whether it is only a picture, with no side to move, of where a game stands."""
        if len(self.marks) != 64:
            return False
        trial = Draft()
        trial.set_up(f"{self.marks} X")
        ours, theirs = draft.position, trial.position
        return not trial.fault and (ours.black, ours.white) == (theirs.black, theirs.white)


def flatten(text: str) -> str:
    """With each drawing on one line. Empty lines follow it, so that others keep their numbers."""

    def on_one_line(drawing: re.Match[str]) -> str:
        cells = re.sub(r"[\s|\d]", "", drawing["rows"])
        return f"{cells} {drawing['side'] or ''}" + "\n" * drawing[0].count("\n")

    return _DRAWING.sub(on_one_line, text)


def find(text: str) -> Board | None:
    """The board with which a line begins."""
    if len(text) < 20:
        return None
    if "/" in text and (fen := obf.FEN.match(text.strip())):
        return Board(fen[0], text.strip()[fen.end() :])
    if not (found := _LINE.match(text)):
        return None
    cells, rest = re.sub("[ /]", "", found["cells"]).upper(), text[found.end() :]
    # One mark over and over is a rule across the page.
    if not set(cells) & set(obf.BLACK_MARKS) or not set(cells) & set(obf.WHITE_MARKS):
        return None
    marks = f"{cells} {found['side'][0]}" if found["side"] else cells
    return Board(marks, "" if _SCORES.match(rest) else rest.lstrip(" \t;,"))
