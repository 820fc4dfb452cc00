"""A tournament as CSV."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator

from outflank_contracts.tournament_rules import ALL_DISCS
from outflank_gateway.tournaments.schema import Board, Tournament

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, a cell begins after each, quoted or not.
_LATER_FORMULA = re.compile(r'(;\s*)(?=["=+\-@])')

_Row = list[str | float | None]


def as_text(name: str) -> str:
    """An apostrophe is a spreadsheet's own sign that a cell is text."""
    return "'" * bool(_NOT_TEXT.match(name)) + _LATER_FORMULA.sub(r"\1'", name)


def standings(event: Tournament) -> bytes:
    """With each round's opponent, colour and discs, other than in an arena."""
    rounds = [] if event.system == "arena" else event.rounds
    names = _names(event)
    head: _Row = ["Place", "Name", "Points", "Brightwell", "Discs", "Games", "Status"]
    by_round: list[dict[str | None, _Row]] = []
    for number, boards in enumerate(rounds, 1):
        head += (f"Round {number} {what}" for what in ("opponent", "colour", "discs"))
        by_round.append(dict(side for each in boards for side in _sides(each, names)))

    def rows() -> Iterator[_Row]:
        for each in event.standings:
            points = each.points if each.points % 1 else int(each.points)
            row: _Row = [each.place, names[each.entrant], points, each.brightwell, each.discs]
            row += each.games, each.status
            for sides in by_round:
                row += sides.get(each.entrant, [None] * 3)
            yield row

    return _file(head, rows())


def games(event: Tournament) -> bytes:
    names = _names(event)
    head: _Row = ["Round", "Board", "Black", "White", "Black's discs", "White's discs", "Game"]
    rows: Iterable[_Row] = (
        [number, it.number, names[it.black], names[it.white], it.black_discs, _whites(it), it.game]
        for number, boards in enumerate(event.rounds, 1)
        for it in boards
    )
    return _file(head, rows)


def _names(event: Tournament) -> dict[str | None, str | None]:
    everyone = (*event.standings, *event.others)
    return {None: None} | {each.entrant: as_text(each.name) for each in everyone}


def _whites(board: Board) -> int | None:
    return None if board.black_discs is None else ALL_DISCS - board.black_discs


def _sides(board: Board, names: dict[str | None, str | None]) -> Iterator[tuple[str | None, _Row]]:
    yield board.black, [names[board.white], "black" if board.white else "bye", board.black_discs]
    yield board.white, [names[board.black], "white", _whites(board)]


def _file(head: _Row, rows: Iterable[_Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([head, *rows])
    # Without the mark, Excel reads it in the system's old encoding.
    return codecs.BOM_UTF8 + text.getvalue().encode()
