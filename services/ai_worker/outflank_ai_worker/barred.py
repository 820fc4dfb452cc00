"""Keeps the engine's lines off the positions of a player's correspondence games."""

from collections.abc import Iterable, Sequence

from outflank.ai_worker.v1.review_pb2 import Explanation, Review
from outflank.rules.v1 import rules_pb2
from outflank_contracts import squares
from outflank_contracts.positions import position_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import Position
from outflank_engine.learning import symmetry
from outflank_engine.records import Record
from outflank_engine.rules import Move


class Barred:
    def __init__(self, positions: Iterable[rules_pb2.Position]) -> None:
        images = (image for each in positions for image in symmetry.images(position_of(each)))
        self._all = set(map(_discs, images))

    def cut(self, line: Sequence[Move]) -> Sequence[Move]:
        """Up to the move that reaches one."""
        reaching = (at for at, move in enumerate(line, 1) if _discs(move.position) in self._all)
        return line[: next(reaching, None)]

    def allows(self, before: Position, *lines: Sequence[str]) -> bool:
        replayed = (list(Record(tuple(each), before).replay()) for each in lines)
        return not self._all or all(self.cut(line) == line for line in replayed)

    def require(self, before: Position, *lines: Sequence[str]) -> None:
        if not self.allows(before, *lines):
            reason = "The play from there reaches a position of your own correspondence game."
            raise Refused(Grounds.FORBIDDEN, "own_position", reason)

    def censored(self, game: Record, review: Review) -> Review:
        if not self._all:
            return review
        shown = Review.FromString(review.SerializeToString())
        for before, move in zip(game.positions()[-2::-1], reversed(shown.moves), strict=False):
            if not self.allows(before, *lines_of(move.explanation)):
                move.ClearField("explanation")
                move.advice.cause, move.advice.square = "unclear", move.squares[:2]
        return shown


def lines_of(explanation: Explanation) -> list[list[str]]:
    return [squares.split(explanation.played_line), squares.split(explanation.instead_line)]


def _discs(position: Position) -> frozenset[int]:
    """The same with the colours either way round."""
    return frozenset((position.black, position.white))
