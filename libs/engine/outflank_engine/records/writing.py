"""Writes a game as a transcript, PGN or GGF, and says what each of them can't hold."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from outflank_engine.records import fields, terms
from outflank_engine.records.ggf import OUR_PLACE, SUFFIXES
from outflank_engine.records.record import Part, Record
from outflank_engine.records.results import Ending, Result
from outflank_engine.rules import Colour, Position

_TERMINATIONS = {
    Ending.RESIGNED: "resignation",
    Ending.TIMEOUT: "time forfeit",
    Ending.LEFT: "abandoned",
    Ending.DISCONNECTED: "disconnection",
    Ending.AGREED: "agreement",
    Ending.ADJUDICATED: "adjudication",
}
_SUFFIX_OF = {ending: f":{letter}" for letter, ending in SUFFIXES.items()}
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})
_SPACE_NOT_TO_BREAK = "\0"


class Written(NamedTuple):
    text: str
    left_out: list[Part]


def transcript(record: Record) -> Written:
    if record.start != Position.start():
        raise ValueError("A plain transcript can't hold an unusual start. Choose PGN or GGF.")
    parts = {
        Part.NAMES: record.black or record.white,
        Part.DATE: record.date,
        Part.EVENT: record.event,
        Part.RESULT: record.stated_result,
        Part.VARIATIONS: record.variations,
        Part.TIMES: record.times,
        Part.GIVEN: record.given,
        Part.TIME_CONTROL: record.time_control,
    }
    return Written("".join(record.moves) + "\n", [part for part in parts if parts[part]])


def pgn(record: Record, round_name: str = "") -> Written:
    result = record.result
    tags = {"Event": record.event, "Site": "Outflank", "Date": record.date or "????.??.??"}
    tags |= {
        "Round": round_name,
        "Black": record.black,
        "White": record.white,
        "Result": _figures(result),
    }
    if result and result.ending in _TERMINATIONS:
        tags["Termination"] = _TERMINATIONS[result.ending]
    if record.time_control:
        tags["TimeControl"] = record.time_control
    if record.given:
        tags["Given"] = str(record.given)
    if record.start != Position.start():
        tags["Board"] = fields.diagram(record.start, "X")
        tags |= {"SetUp": "1", "FEN": _fen(tags["Board"])}
    head = "".join(f'[{name} "{text.translate(_ESCAPES) or "?"}"]\n' for name, text in tags.items())

    main = "".join(record.moves)
    # PGN's variations replace a move, so one that goes on past the end repeats the last.
    onward = [line for line in record.variations if line.startswith(main)]
    others = [line for line in record.variations if not line.startswith(main)]
    moves = _movetext(record.start, 0, [main, *others], record.times, onward)
    body = " ".join([*moves, tags["Result"]]).replace("( ", "(").replace(" )", ")")
    body = textwrap.fill(body, 79, break_on_hyphens=False, break_long_words=False)
    return Written(f"{head}\n{body.replace(_SPACE_NOT_TO_BREAK, ' ')}\n", [])


def ggf(record: Record) -> Written:
    given = {"PC": record.event, "DT": record.date, "PB": record.black, "PW": record.white}
    texts = {name: _without_brackets(text) for name, text in given.items()}
    result, (*rows, side) = (
        record.result,
        re.findall(r"\S{8}|\S", fields.diagram(record.start, "*")),
    )
    clock = terms.ggf_clock(record.time_control)
    parts = {
        Part.BRACKETS: texts != given,
        Part.ENDING: result and result.ending in _TERMINATIONS.keys() - _SUFFIX_OF.keys(),
        Part.VARIATIONS: record.variations,
        Part.TIME_CONTROL: record.time_control and not clock,
    }
    texts["PC"] = OUR_PLACE if texts["PC"] in ("", "Outflank") else texts["PC"]
    properties = [("GM", "Othello"), *texts.items(), ("TI", clock), ("TY", "8")]
    comment = f"{terms.GIVEN_COMMENT}{record.given}" if record.given else ""
    properties += [("RE", _lead(result)), ("CO", comment)]
    properties.append(("BO", " ".join(["8", *rows, side])))
    for at, move in enumerate(record.replay()):
        mover, other = "BW" if move.colour is Colour.BLACK else "WB"
        seconds = record.times[at] if record.times else None
        taken = "" if seconds is None else f"//{fields.decimal(seconds)}"
        properties += [(mover, move.square + taken), *[(other, "PA")] * move.passed]
    written = "".join(f"{name}[{value}]" for name, value in properties if value)
    return Written(f"(;{written};)\n", [part for part in parts if parts[part]])


def _figures(result: Result | None) -> str:
    if result is None:
        return "*"
    if result.score is None or result.score % 2:
        return {Colour.BLACK: "1-0", Colour.WHITE: "0-1", None: "1/2-1/2"}[result.winner]
    return f"{32 + result.score // 2}-{32 - result.score // 2}"


def _fen(diagram: str) -> str:
    rows = "/".join(diagram[at : at + 8] for at in range(56, -1, -8))
    placement = re.sub("-+", lambda empty: str(len(empty[0])), rows)
    side = "b" if diagram[-1] == "X" else "w"
    return f"{placement.replace('X', 'p').replace('O', 'P')} {side} - - 0 1"


def _movetext(
    position: Position,
    ply: int,
    lines: list[str],
    times: Sequence[float | None] = (),
    onward: Sequence[str] = (),
) -> Iterator[str]:
    """The first of some transcripts from a position, with the others as its variations.

    Passes are written and counted, so that the first move of a pair is always the same side's.
    """
    needs_number, moves = True, fields.squares(lines[0])
    if not moves:
        yield from _asides(position, ply, onward)
    for made, square in enumerate(moves):
        if needs_number or ply % 2 == 0:
            yield f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"
        yield square
        rest = [line for line in lines if not line.startswith(square)]
        rest += [line[2 * made :] for line in onward if made == len(moves) - 1]
        asides = [*_elapsed(times[made] if times else None), *_asides(position, ply, rest)]
        yield from asides
        move = position.play(square)
        if move.passed:
            yield f"{ply // 2 + 2}. --" if ply % 2 else "--"
        position, ply, needs_number = move.position, ply + 1 + move.passed, bool(asides)
        lines = [line[2:] for line in lines if line.startswith(square)]


def _asides(position: Position, ply: int, lines: Sequence[str]) -> Iterator[str]:
    order = list(dict.fromkeys(line[:2] for line in lines))
    in_order = sorted(lines, key=lambda line: order.index(line[:2]))
    for _, branch in groupby(in_order, lambda line: line[:2]):
        yield from ("(", *_movetext(position, ply, list(branch)), ")")


def _elapsed(seconds: float | None) -> Iterator[str]:
    if seconds is not None:
        minutes, rest = divmod(seconds, 60)
        clock = f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{fields.decimal(rest, 2)}"
        yield f"{{[%emt{_SPACE_NOT_TO_BREAK}{clock}]}}"


def _without_brackets(text: str) -> str:
    """GGF has no escapes: a value ends at the first ], and programs read a game as one line."""
    return re.sub("[\r\n]+", " ", text).replace("[", "(").replace("]", ")")


def _lead(result: Result | None) -> str:
    if result is None:
        return "?"
    whole = {Colour.BLACK: 64, Colour.WHITE: -64, None: 0}[result.winner]
    has_left = result.ending in (Ending.LEFT, Ending.DISCONNECTED)
    # With no suffix, a finished board would decide.
    nearest = {Ending.ADJUDICATED: Ending.AGREED}.get(result.ending, result.ending)
    suffix = _SUFFIX_OF.get(Ending.RESIGNED if has_left else nearest, "")
    return f"{whole if result.score is None else result.score:+.3f}{suffix}"
