"""Game records: plain transcripts, Othello PGN, GGF and WTHOR files."""

import re
from collections.abc import Iterator

import ftfy

from outflank_engine.records import ggf, movetext, wthor
from outflank_engine.records.record import BadRecord, Fault, Record

__all__ = ["BadRecord", "Fault", "Record", "read"]

# Whichever comes first decides, since a name in one format may look like the other.
_FIRST_MARK = re.compile(r'(?P<ggf>\(;\s*+[A-Za-z]++\[)|\[[A-Za-z]++\s++"')


def read(data: bytes) -> Iterator[Record | BadRecord]:
    """Each game in a file of any of the formats, in order. A bad one doesn't stop the rest.

    >>> [each.moves for each in read(b"Friendly\\n1. F5 D6\\n2. C3")]
    [('f5', 'd6', 'c3')]
    >>> next(read(b"f5 d6 a1")).reason
    'Move 3, a1: A disc on a1 would not flip anything.'
    """
    if wthor.is_wthor(data):
        return wthor.read(data)
    try:
        text, _ = ftfy.guess_bytes(data)
    except UnicodeDecodeError:
        reason = "The file is damaged: it stops in the middle of a character."
        return iter([BadRecord(Fault.CUT_SHORT, reason)])
    mark = _FIRST_MARK.search(text)
    return ggf.read(text) if mark and mark["ggf"] else movetext.read(text)
