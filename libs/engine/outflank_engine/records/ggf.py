"""Reads GGF, `(;GM[Othello]PB[name]BO[8 ... *]B[d3/eval/time]...;)`, and SGF, from which it comes.

SGF has a semicolon before each move, variations in parentheses, and backslashes as escapes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from outflank_engine import bitboard
from outflank_engine.records import fields, movetext, results, terms
from outflank_engine.records.draft import MOST_VARIATIONS, Draft
from outflank_engine.records.record import PASS, BadRecord, Fault, Part, Record
from outflank_engine.records.results import Ending, Result
from outflank_engine.rules import Colour

OUR_PLACE = "Outflank Reversi"
SUFFIXES = {"r": Ending.RESIGNED, "t": Ending.TIMEOUT, "s": Ending.AGREED}

OPENING = re.compile(r"\(\s{0,9};")
# A value that is never closed runs to the end of the file, so that no text is searched twice.
_ITEM = r"\s*+(?:(?P<mark>[;()])|(?P<name>[A-Za-z]*+)\s*+\[(?P<value>%s)(?P<closer>\]|\Z))"
_PLAIN = re.compile(_ITEM % r"[^\]]*+")
_ESCAPED = re.compile(_ITEM % r"(?:[^\]\\]++|\\.?)*+", re.DOTALL)
_SGF = re.compile(r"(?<![A-Z])(?:FF|GM|SZ)\[\d", re.IGNORECASE)
# Outflank 0.1 wrote GGF with escapes.
_ESCAPED_GGF = "(;GM[Othello]PC[Outflank]"
_ROOT = re.compile(r"\s*+;\s*+(?:GM|FF)\[", re.IGNORECASE)
_OTHER_GAMES = re.compile(r'(?:[a-h][1-8]\s?){4}|\[\w++ "', re.IGNORECASE)
_TAGS = {"PB": "black", "PW": "white", "DT": "date", "EV": "event"}
_MOVERS = {"B": Colour.BLACK, "W": Colour.WHITE}
_SETUP = {"AB": "X", "AW": "O", "AE": "-"}
_UNKEPT = dict.fromkeys(("C", "CO", "GC"), Part.COMMENTS) | dict.fromkeys(("BL", "WL"), Part.CLOCKS)
_TYPE = re.compile(r"([a-z]*+)(\d*+)(.*)", re.DOTALL)
_SCORE = re.compile(r"([+-]?\d{1,2}(?:\.\d*+)?)(?::(\w))?")


def read(text: str) -> Iterator[Record | BadRecord]:
    line, counted, at = 1, 0, 0
    while True:
        opening = OPENING.search(text, at)
        gap = text[at : opening.start() if opening else len(text)]
        if _OTHER_GAMES.search(gap):
            yield from movetext.read(gap, line + text.count("\n", counted, at))
        if not opening:
            return
        line, counted = line + text.count("\n", counted, opening.start()), opening.start()
        game = _Game(line)
        at = game.read(text, opening.start())
        yield game.main.finish()


def first_draft(text: str) -> Draft | None:
    if not (opening := OPENING.search(text)):
        return None
    game = _Game(1)
    game.read(text, opening.start())
    return game.main


def move_in(value: str) -> str:
    """The square, or PASS, of a move that may have an evaluation and a time after it."""
    return fields.move(value.partition("/")[0])


@dataclass
class _Level:
    """Inside a pair of parentheses. The first pair within it goes on, and the others branch."""

    draft: Draft
    fork: int | None = None


class _Game:
    def __init__(self, line: int) -> None:
        self.main = Draft()
        self._line = line
        self._levels = [_Level(self.main)]
        self._is_sgf = False
        self._set: dict[str, str] = {}  # by SGF, before the first move
        self._first_mover = ""

    def read(self, text: str, opening: int) -> int:
        """Returns where the game ends."""
        self._is_sgf = bool(_SGF.search(text[opening : opening + 1000].partition(";)")[0]))
        has_escapes = self._is_sgf or text.startswith(_ESCAPED_GGF, opening)
        items, at, name = _ESCAPED if has_escapes else _PLAIN, opening + 1, ""
        while self._levels and (item := items.match(text, at)):
            if item["mark"] == "(" and _ROOT.match(text, item.end()):
                break
            at = item.end()
            if item["mark"]:
                self._nest(item["mark"])
            elif item["closer"]:
                name, value = item["name"].upper() or name, item["value"]
                self._take(name, self._unescape(value) if has_escapes else value)
        self._set_up("B")
        if self._levels:
            rest = text[at : at + 40].strip()
            if rest and not OPENING.match(rest):
                self.main.fail(Fault.NOT_A_MOVE, rest, "That can't be read as GGF.", self._line)
            reason = f"The file is cut short after move {len(self.main.moves)}."
            self.main.refuse(Fault.CUT_SHORT, reason, self._line)
            following = OPENING.search(text, at)
            while following and self._is_sgf and not _ROOT.match(text, following.start() + 1):
                following = OPENING.search(text, following.end())
            return following.start() if following else len(text)
        return at

    def _unescape(self, value: str) -> str:
        breaks = {"\n": ""} if self._is_sgf else {"n": "\n", "r": "\r"}
        return re.sub(r"(?s)\\(.)", lambda found: breaks.get(found[1], found[1]), value)

    def _nest(self, mark: str) -> None:
        level = self._levels[-1]
        if mark == ")":
            self._levels.pop()
        elif mark == "(" and len(self._levels) > MOST_VARIATIONS:
            reason = "The variations are nested too deeply."
            self.main.refuse(Fault.TOO_MANY_VARIATIONS, reason, self._line)
            self._levels.append(level)
        elif mark == "(" and level.fork is None:
            level.fork = len(level.draft.moves)
            self._levels.append(_Level(level.draft))
        elif mark == "(":
            self._levels.append(_Level(level.draft.branch(level.fork or 0, self._line)))

    def _take(self, name: str, value: str) -> None:
        draft, line = self._levels[-1].draft, self._line
        if name in _MOVERS:
            self._set_up(name)
            move = self._square(value) if self._is_sgf else move_in(value)
            draft.add(move, line, _MOVERS[name])
            if move != PASS and value.count("/") == 2:
                fields.take_time(draft, len(draft.moves), value.rpartition("/")[2].strip())
        elif name in _TAGS:
            self.main.tags[_TAGS[name]] = value
        elif name == "PC" and not self._is_sgf and value not in (OUR_PLACE, "Outflank"):
            # GGF has no other room for an event, and NBoard refuses a property that is new to it.
            self.main.tags.setdefault("event", value)
        elif name == "RE":
            self.main.result = _result(value.strip().lower())
        elif name == "CO" and value.startswith(terms.GIVEN_COMMENT):
            terms.take_given(self.main, value.removeprefix(terms.GIVEN_COMMENT))
        elif name in _UNKEPT:
            self.main.left_out.add(_UNKEPT[name])
        elif name == "PL":
            self._first_mover = value.strip()
        elif name in _SETUP:
            self._place(_SETUP[name], value)
        elif len(name) == 1 and re.fullmatch(r"[A-Ha-h][1-8](/.*)?", value):
            draft.fail(Fault.NOT_A_MOVE, f"{name}[{value}]", "A move is B[...] or W[...].", line)
        else:
            self._take_rules(name, value.strip())

    def _take_rules(self, name: str, value: str) -> None:
        draft, line = self.main, self._line
        if name == "GM" and value != "2":
            game = f"SGF's game {value}" if value.isdecimal() else value
            fields.check_game(draft, "Go" if value == "1" else game, line)
        elif name == "RU" and "anti" in value.lower():
            fields.check_game(draft, "anti", line)
        elif name == "SZ":
            fields.check_size(draft, value, line)
        elif name == "BO":
            size, _, board = " ".join(value.split()).partition(" ")
            fields.check_size(draft, size, line)
            draft.set_up(board, line)
        elif name == "TY" and (kind := _TYPE.match(value.lower())):
            # Such as s8kr20a: synchro, the size, komi, a random start of 20 discs, anti.
            fields.check_size(draft, kind[2] or "8", line)
            if "a" in kind[3] or kind[1] in ("a", "sa", "anti"):
                fields.check_game(draft, "anti", line)
            if "k" in kind[1] + kind[3]:
                draft.left_out.add(Part.KOMI)
        elif name == "TI" and not self._is_sgf:
            terms.take_ggf_clock(draft, value)
        elif name == "KM" and re.search("[1-9]", value):
            draft.left_out.add(Part.KOMI)

    def _square(self, value: str) -> str:
        """SGF may give the row as a letter too."""
        move = move_in(value)
        if re.fullmatch("[a-h]{2}", move):
            return f"{move[0]}{ord(move[1]) - ord('a') + 1}"
        return PASS if move in ("", "tt") else move

    def _place(self, mark: str, value: str) -> None:
        """A square, or a rectangle by two of its corners."""
        first, _, last = value.partition(":")
        low, high = self._square(first), self._square(last or first)
        if low not in bitboard.INDEX or high not in bitboard.INDEX:
            reason = f"The starting board is wrong. {value[:20]!r} is not a square."
            self.main.refuse(Fault.BAD_START, reason, self._line)
            return
        for square in bitboard.SQUARES if last else [low]:
            if low[0] <= square[0] <= high[0] and low[1] <= square[1] <= high[1]:
                self._set[square] = mark

    def _set_up(self, mover: str) -> None:
        if self._set:
            board = "".join(self._set.get(square, "-") for square in bitboard.SQUARES)
            self.main.set_up(f"{board} {self._first_mover or mover}", self._line)
            self._set = {}


def _result(value: str) -> Result | None:
    """GGF gives Black's lead, as in -64.000:r, and SGF the winner's, as in W+12 or W+Resign."""
    if found := _SCORE.fullmatch(value):
        lead, ending = float(found[1]), SUFFIXES.get(found[2], Ending.UNSTATED)
        winner = Colour.BLACK if lead > 0 else Colour.WHITE if lead else None
        return Result(winner, ending, int(lead) if lead.is_integer() and abs(lead) <= 64 else None)
    side, plus, how = value.partition("+")
    if not plus or side not in ("b", "w"):
        return Result(None) if value in ("draw", "jigo") else None
    if re.fullmatch(r"[1-9]|[1-5]\d|6[0-4]", how):
        return Result.by_score(int(how) if side == "b" else -int(how))
    ending = {"r": Ending.RESIGNED, "t": Ending.TIMEOUT}.get(how) or results.ending_in(how)
    return Result(_MOVERS[side.upper()], ending)
