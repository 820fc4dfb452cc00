"""GGF, the format of the GGS server: `(;GM[Othello]PB[name]BO[8 ... *]B[d3/eval/time]...;)`."""

import re
from collections.abc import Iterator

from outflank_engine.records import fields
from outflank_engine.records.record import PASS, BadRecord, Draft, Fault, Record
from outflank_engine.rules import Colour, final_score

# One that is never closed runs to the end of the file, so that no text is searched twice.
_PROPERTY = re.compile(r"\s*+([A-Za-z]++)\s*+\[((?:[^\]\\]++|\\.?)*+)(\]|\Z)", re.DOTALL)
_END = re.compile(r"\s*+;?\s*+\)")
_TAGS = {"PB": "black", "PW": "white", "DT": "date"}
_MOVERS = {"B": Colour.BLACK, "W": Colour.WHITE}
_PASSES = ("pa", "ps", "pp", "pass", "--")


def read(text: str) -> Iterator[Record | BadRecord]:
    return (draft.finish() for draft in drafts(text))


def drafts(text: str) -> Iterator[Draft]:
    line, counted, at = 1, 0, 0
    while (opening := text.find("(;", at)) >= 0:
        line, counted = line + text.count("\n", counted, opening), opening
        draft, at = Draft(), opening + 2
        while found := _PROPERTY.match(text, at):
            if found[3]:
                _take(draft, found[1].upper(), found[2], line)
            at = found.end()
        if not _END.match(text, at):
            rest = text[at : at + 40].strip()
            if rest:
                draft.fail(Fault.NOT_A_MOVE, rest, "That can't be read as GGF.", line)
            reason = f"The file is cut short after move {len(draft.moves)}."
            draft.refuse(Fault.CUT_SHORT, reason, line)
        yield draft


def move_in(value: str) -> str:
    """The square, or PASS, of a move that may have an evaluation and a time after it."""
    move = "".join(value.partition("/")[0].lower().split())
    return PASS if move in _PASSES else move


def _take(draft: Draft, name: str, value: str, line: int) -> None:
    if name in _MOVERS:
        draft.add(move_in(value), line, _MOVERS[name])
    elif name in _TAGS:
        draft.tags[_TAGS[name]] = fields.unescape(value)
    elif name == "BO":
        size, _, board = " ".join(value.split()).partition(" ")
        if size != "8":
            draft.refuse(Fault.BOARD_SIZE, "Only games on an 8 by 8 board can be read.", line)
        draft.set_up(board, line)
    elif name != "C" and re.fullmatch(r"[A-Ha-h][1-8](/.*)?", value) and len(name) == 1:
        draft.fail(Fault.NOT_A_MOVE, f"{name}[{value}]", "A move is B[...] or W[...].", line)


def write(record: Record) -> str:
    *rows, side = re.findall(r"\S{8}|\S", fields.diagram(record.start, "*"))
    end = record.end
    properties = [("GM", "Othello"), ("PC", "Outflank"), ("DT", record.date)]
    properties += [("PB", record.black), ("PW", record.white), ("TY", "8")]
    properties.append(("RE", "?" if end.to_move else f"{final_score(end, Colour.BLACK):+.3f}"))
    properties.append(("BO", " ".join(["8", *rows, side])))
    for move in record.replay():
        mover, other = "BW" if move.colour is Colour.BLACK else "WB"
        properties += [(mover, move.square), *[(other, "PA")] * move.passed]
    written = "".join(f"{name}[{fields.escape(value, ']')}]" for name, value in properties if value)
    return f"(;{written};)\n"
