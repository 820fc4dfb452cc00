"""A spreadsheet's export: a game in each row, with its moves in one column or a move in each."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from outflank_engine.records import boards, results, tokens
from outflank_engine.records.draft import Draft
from outflank_engine.records.record import BadRecord, Fault, Record

_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 30, 20_000
_TRANSCRIPT = re.compile(r"(?:\d{1,2}\.\s?)?(?:[a-h][1-8][-+\s,;]{0,3}(?:\d{1,2}\.\s?)?){3}")
_SQUARE = re.compile("[a-h][1-8]")
# What may be a move or a slip for one, rather than a fact about the game.
_LIKE_A_MOVE = re.compile(r"[a-z]\d|\d[a-z]|[a-z]{1,2}|\W*+(?:[a-h][1-8]\W*+)++")
_COLUMNS = {
    "moves": re.compile("(game)?moves?(list|text)|(game)?moves|transcript|kifu|棋譜"),
    "black": re.compile("(player)?(black|黒番?)(player|name|playername)?"),
    "white": re.compile("(player)?(white|白番?)(player|name|playername)?"),
    "date": re.compile("date|year|日付|対局日"),
    "event": re.compile("(event|tournament|大会名?)(name)?"),
    "result": re.compile("result|score|結果"),
    "start": re.compile("start(ing)?(board|position)?|initial(board|position)|fen"),
}


@dataclass
class Table:
    delimiter: str
    header: list[str]
    # The line of the first game, from 1.
    first_line: int
    moves: slice


def find(text: str) -> Table | None:
    """The layout, if the first game stands in a row with other facts about it."""
    for delimiter in "\t,;|":
        if delimiter in text[:_SAMPLE_CHARACTERS] and (table := _find(text, delimiter)):
            return table
    return None


def read(text: str, table: Table) -> Iterator[Record | BadRecord]:
    columns, line = _columns(table.header), 1
    try:
        for line, row in _rows(text, table.delimiter):
            if line >= table.first_line and row != table.header and _is_game(row, table):
                yield _game(row, table, columns, line).finish()
    except csv.Error:
        yield BadRecord(Fault.UNCLOSED, "A quotation mark after this line is never closed.", line)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader, line = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    for row in reader:
        if any(cell.strip() for cell in row):
            yield line, [cell.strip() for cell in row]
        line = reader.line_num + 1


def _columns(header: list[str]) -> dict[str, int]:
    names = [re.sub(r"[\W_]", "", tokens.fold(cell)) for cell in header]
    pairs = ((fact, at) for at, name in enumerate(names) for fact in _COLUMNS)
    return {fact: at for fact, at in pairs if _COLUMNS[fact].fullmatch(names[at])}


def _find(text: str, delimiter: str) -> Table | None:
    header: list[str] = []
    for line, row in islice(_rows(text[:_SAMPLE_CHARACTERS], delimiter), _SAMPLE_ROWS):
        cells = [tokens.fold(cell) for cell in row]
        if not any(_SQUARE.search(cell) for cell in cells):
            header = row if len(row) > 1 and "moves" not in _columns(header) else header
            continue
        named = _columns(header).get("moves")
        if named is not None and named < len(row) and len(row) > 1:
            rest = slice(named, None if len(row) > len(header) else named + 1)
            return Table(delimiter, header, line, rest)
        if moves := _moves_among(cells, bool(header)):
            return Table(delimiter, header, line, moves)
        if len(row) > 1 or tokens.count_squares(row[0]) > 1:
            return None
    return None


def _moves_among(cells: list[str], has_header: bool) -> slice | None:
    whole = [at for at, cell in enumerate(cells) if _TRANSCRIPT.match(cell)]
    single = [at for at, cell in enumerate(cells) if _SQUARE.fullmatch(cell)]
    if len(whole) == 1 and (has_header or _LIKE_A_MOVE.fullmatch(cells[whole[0]])):
        moves = slice(whole[0], whole[0] + 1)
    elif not whole and len(single) >= 3 and single[0]:
        moves = slice(single[0], None)
    else:
        return None
    facts = list(filter(None, cells[: moves.start] + (cells[moves.stop :] if moves.stop else [])))
    is_doubtful = any(map(_LIKE_A_MOVE.fullmatch, facts)) and not has_header
    is_doubtful |= any(tokens.count_squares(each) > 1 for each in facts) and not has_header
    return moves if facts and not is_doubtful else None


def _is_game(row: list[str], table: Table) -> bool:
    """Rather than a note or a total."""
    return any(row[table.moves]) or any(tokens.count_squares(cell) > 1 for cell in row)


def _game(row: list[str], table: Table, columns: dict[str, int], line: int) -> Draft:
    draft = Draft()
    draft.tags = {fact: row[at] for fact, at in columns.items() if at < len(row)}
    # Under a header, a board may as well be the last position.
    drawn = None if table.header else next(filter(None, map(boards.find, row)), None)
    if drawn:
        drawn.set_up(draft, line)
    elif draft.tags.get("start") and boards.find(draft.tags["start"]):
        draft.set_up(draft.tags["start"], line)
    moves = tokens.moves_in(" ".join(row[table.moves]))
    if not moves:
        draft.refuse(Fault.NOT_A_MOVE, "This row has no moves where the first one has them.", line)
    for move in moves:
        draft.add(move, line)
    draft.result = results.read(draft.tags.get("result", ""), draft.turn)
    return draft
