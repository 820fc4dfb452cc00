"""Reads a file of games. The site's import and `outflank replay` both come through here."""

from collections.abc import Iterator

from outflank.rules.v1 import records_pb2 as pb
from outflank_engine import Position, records
from outflank_engine.records import fields
from outflank_runtime.positions import message_of
from outflank_runtime.refusal import Grounds, Refused

_OPENING = Position.start()


def games_in(file: bytes) -> Iterator[pb.ImportedGame | pb.BadGame]:
    number = 0
    for number, game in enumerate(records.read(file), 1):
        if isinstance(game, records.BadRecord):
            yield pb.BadGame(
                number=number,
                line=game.line or 0,
                reason=game.reason,
                code=game.fault,
                move=game.move,
                move_number=game.move_number,
            )
            continue
        record = pb.Record(
            start="" if game.start == _OPENING else fields.diagram(game.start, "X"),
            moves=game.moves,
            black=game.black[:200],
            white=game.white[:200],
            date=game.date[:50],
        )
        yield pb.ImportedGame(number=number, record=record, position=message_of(game.end))
    if not number:
        reason = "There is no game in that. Give moves such as f5d6c3, or a PGN, GGF or WTHOR file."
        raise Refused(Grounds.INVALID, "nothing_to_import", reason)
