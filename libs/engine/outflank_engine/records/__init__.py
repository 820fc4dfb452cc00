"""Game records, as people and programs save them."""

import re
from collections.abc import Iterator, Sequence

from outflank_engine.records import decoding, documents, ggf, movetext, tables, wthor
from outflank_engine.records.record import BadRecord, Fault, Part, Record
from outflank_engine.records.results import Ending, Result

__all__ = ["BadRecord", "Ending", "Fault", "Part", "Record", "Result", "read", "read_together"]

# Whichever comes first decides, since a name in one format may look like the other.
_FIRST_MARK = re.compile(r'(?P<ggf>\(\s{0,9};\s*+[A-Za-z]++\s?\[)|\[[A-Za-z]++\s++"')
_ONLY_NAMES = "This WTHOR file holds only names. Choose it together with a .wtb file of games."
_NO_MOVES = "There is no game in this file. If it has one, save it as UTF-8 text."


def read(data: bytes) -> Iterator[Record | BadRecord]:
    """Each game in a file of any of the formats, in order. A bad one doesn't stop the rest.

    >>> [each.moves for each in read(b"Friendly\\n1. F5 D6\\n2. C3")]
    [('f5', 'd6', 'c3')]
    >>> next(read(b"f5 d6 a1")).reason
    'Move 3, a1: A disc on a1 would not flip anything.'
    """
    return (game for _, game in read_together([data]))


def read_together(files: Sequence[bytes]) -> Iterator[tuple[int, Record | BadRecord]]:
    """Each game with the index of its file. WTHOR's files of names serve its files of games."""
    names = wthor.Names()
    of_games = [at for at, file in enumerate(files) if not names.learn(file)]
    if files and not of_games:
        yield 0, BadRecord(Fault.ONLY_NAMES, _ONLY_NAMES)
    for at in of_games:
        file = files[at]
        game = None
        for game in wthor.read(file, names) if wthor.is_wthor(file) else _read_text(file):
            yield at, game
        if game is None and len(of_games) > 1:  # it would go unnoticed among the others
            yield at, BadRecord(Fault.NO_MOVES, _NO_MOVES)


def _read_text(file: bytes) -> Iterator[Record | BadRecord]:
    text = decoding.text_of(file)
    if isinstance(text, BadRecord):
        return iter([text])
    if documents.OPENING.match(text):
        return documents.read(text)
    if mark := _FIRST_MARK.search(text):
        return ggf.read(text) if mark["ggf"] else movetext.read(text)
    table = tables.find(text)
    return tables.read(text, table) if table else movetext.read(text)
