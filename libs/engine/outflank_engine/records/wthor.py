"""WTHOR's files: a 16-byte header, then games (.wtb), players (.JOU) or tournaments (.TRN)."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

from outflank_engine.records.draft import Draft
from outflank_engine.records.record import BadRecord, Fault, Part, Record
from outflank_engine.records.results import Result

_HEADER = struct.Struct("<4xIHHBB2x")  # games, names, year, board size, whether it is of puzzles
_GAME = struct.Struct("<HHHBx60s")  # tournament, Black, White, Black's discs, moves
_PLAYER_BYTES, _TOURNAMENT_BYTES = 20, 26
# Each move is 10 * row + column, and zeros follow the last.
_MOVES = [
    f"{'abcdefgh'[code % 10 - 1]}{code // 10}" if 1 <= code % 10 <= 8 else str(code)
    for code in range(256)
]


@dataclass
class Names:
    """What the numbers in a file of games stand for."""

    players: dict[int, str] = field(default_factory=dict)
    tournaments: dict[int, str] = field(default_factory=dict)

    def learn(self, file: bytes) -> bool:
        """Whether the file was one of names."""
        games, count, *_ = _HEADER.unpack_from(file) if is_wthor(file) else (0, 0)
        body = file[_HEADER.size :] if count and not games else b""
        width = len(body) // (count or 1)
        if width not in (_PLAYER_BYTES, _TOURNAMENT_BYTES):
            return False
        names = self.players if width == _PLAYER_BYTES else self.tournaments
        for number in range(count):
            name = body[number * width : (number + 1) * width].partition(b"\0")[0]
            names[number] = name.decode("cp1252", "replace").strip()
        return True


def is_wthor(data: bytes) -> bool:
    # It begins with the century in which it was made, which is a control character in text.
    return len(data) >= _HEADER.size and data[0] in (19, 20)


def read(data: bytes, names: Names) -> Iterator[Record | BadRecord]:
    games, others, year, board_size, is_of_puzzles = _HEADER.unpack_from(data)
    if others and not games:
        yield BadRecord(Fault.CUT_SHORT, "This WTHOR file of names is cut short or damaged.")
        return
    if board_size not in (0, 8) or is_of_puzzles:
        reason = "This WTHOR file doesn't hold 8 by 8 games: choose a .wtb file that does."
        yield BadRecord(Fault.BOARD_SIZE, reason)
        return
    whole, spare = divmod(len(data) - _HEADER.size, _GAME.size)
    body = data[_HEADER.size : len(data) - spare]
    for event, black, white, discs, moves in _GAME.iter_unpack(body):
        draft = Draft()
        draft.tags = {
            "black": names.players.get(black, ""),
            "white": names.players.get(white, ""),
            "event": names.tournaments.get(event, ""),
            "date": str(year),
        }
        if max(black, white) >= len(names.players):
            draft.left_out.add(Part.NAMES)
        if event >= len(names.tournaments):
            draft.left_out.add(Part.EVENT)
        draft.result = Result.by_score(2 * discs - 64) if discs <= 64 else None
        for move in moves.rstrip(b"\0"):
            draft.add(_MOVES[move])
        yield draft.finish()
    if whole < games or spare:
        reason = f"The file is cut short: it has {whole} whole games of {games}."
        yield BadRecord(Fault.CUT_SHORT, reason)
