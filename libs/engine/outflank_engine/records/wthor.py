"""WTHOR game files: a 16-byte header, then 68 bytes a game. Names are in other files."""

import struct
from collections.abc import Iterator

from outflank_engine.records.record import BadRecord, Draft, Fault, Record

_HEADER = struct.Struct("<4xIHHB3x")  # games, other records, year, board size
_GAME = struct.Struct("<8x60s")  # each move is 10 * row + column, and zeros follow the last


def is_wthor(data: bytes) -> bool:
    # It begins with the century in which it was made, which is a control character in text.
    return len(data) >= _HEADER.size and data[0] in (19, 20)


def read(data: bytes) -> Iterator[Record | BadRecord]:
    games, others, year, board_size = _HEADER.unpack_from(data)
    if board_size not in (0, 8) or (others and not games):
        reason = "This WTHOR file doesn't hold 8 by 8 games: choose a .wtb file that does."
        yield BadRecord(Fault.BOARD_SIZE, reason)
        return
    whole, spare = divmod(len(data) - _HEADER.size, _GAME.size)
    for (moves,) in _GAME.iter_unpack(data[_HEADER.size : len(data) - spare]):
        draft = Draft()
        draft.tags["date"] = str(year)
        for move in moves.rstrip(b"\0"):
            row, column = divmod(move, 10)
            draft.add(f"{'abcdefgh'[column - 1]}{row}" if 1 <= column <= 8 else str(move))
        yield draft.finish()
    if whole < games or spare:
        reason = f"The file is cut short: it has {whole} whole games of {games}."
        yield BadRecord(Fault.CUT_SHORT, reason)
