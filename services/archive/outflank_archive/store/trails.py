"""A game's opening as the explorer counts it: a key for each position, and the move from it."""

import hashlib
import struct
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.terms_pb2 import OPPONENT_PEOPLE
from outflank.rules.v1.records_pb2 import Record
from outflank_contracts import squares
from outflank_contracts.explorer import LAST_MOVE, SITE
from outflank_contracts.modes import terms_of_record
from outflank_engine import Position, bitboard
from outflank_engine.learning import symmetry
from outflank_engine.rules import Colour

# Half of a position's key, which is enough among one player's games, and the move from it.
STEP = struct.Struct(">4sB")
_UNPLAYED = bytes(STEP.size)


class Place(NamedTuple):
    """A position, the same in all its symmetries."""

    folded: symmetry.Folded
    digest: bytes

    @classmethod
    def of(cls, position: Position) -> "Place":
        folded = symmetry.folded(position)
        written = struct.pack("<QQ?", folded.black, folded.white, position.to_move is Colour.BLACK)
        return cls(folded, hashlib.blake2b(written, digest_size=8).digest())

    @property
    def key(self) -> int:
        return int.from_bytes(self.digest, signed=True)

    def move(self, square: str) -> int:
        return bitboard.INDEX[self.folded.square(square)]


@dataclass(frozen=True)
class Trail:
    game_id: str
    # None for a game that counts only among its players' own.
    library_id: int | None
    record: Record

    @classmethod
    def of_game(cls, game: GameRecord) -> "Trail":
        has_bot = any(each.player.bot for each in game.contestants)
        counts = terms_of_record(game).opponent == OPPONENT_PEOPLE and not has_bot
        record = Record(
            start=game.terms.given.start,
            moves=squares.split(game.transcript),
            given=len(game.terms.given.moves) // 2,
        )
        record.result.winner = game.result.winner
        return cls(game.id, SITE if counts else None, record)

    @cached_property
    def steps(self) -> list[tuple[Place, int]]:
        """Of the moves that were played. A game from an edited position has none."""
        position, found = Position.start(), []
        for made, square in enumerate([] if self.record.start else self.record.moves):
            if made > LAST_MOVE or square not in position.legal_moves:
                break
            if made >= self.record.given:
                found.append((place := Place.of(position), place.move(square)))
            position = position.play(square).position
        return found

    def packed(self) -> bytes:
        played = (STEP.pack(place.digest, move) for place, move in self.steps)
        return _UNPLAYED * self.record.given + b"".join(played)
