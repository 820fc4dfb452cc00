"""The moves that a player chose in a game, each with what its review says."""

from collections.abc import Iterator
from dataclasses import dataclass

from outflank.ai_worker.v1.review_pb2 import MoveReview, Review
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_contracts import reviews, squares


@dataclass(frozen=True, slots=True)
class OwnMove:
    number: int
    square: str
    review: MoveReview
    ms: int | None

    @property
    def loss(self) -> float:
        return self.review.tenths[0] / 10 - reviews.value_of(self.review, self.square)

    @property
    def is_mistake(self) -> bool:
        return self.review.HasField("advice")

    @property
    def chance_lost(self) -> float:
        return reviews.swing(self.review, self.square, self.review.empties - 1).lost


@dataclass(frozen=True, slots=True)
class OwnGame:
    player_id: str
    game: GameRecord
    review: Review | None

    @property
    def is_reviewed(self) -> bool:
        return bool(self.review and self.review.complete and not reviews.is_outdated(self.review))

    def moves(self) -> Iterator[OwnMove]:
        """Not those that were given, forced, played by a teammate or played after a timeout."""
        game = self.game
        places = [at for at, it in enumerate(game.contestants) if it.player.id == self.player_id]
        if not (self.review and self.is_reviewed) or len(places) != 1:
            return
        is_black = game.contestants[places[0]].colour == COLOUR_BLACK
        given = len(game.terms.given.moves) // 2
        played = squares.split(game.transcript)[given:]
        for at, (square, move) in enumerate(zip(played, self.review.moves, strict=True)):
            is_own = game.movers[at] in places if game.movers else move.by_black == is_black
            number = given + at + 1
            if is_own and len(move.tenths) > 1 and number not in game.automatic:
                yield OwnMove(number, square, move, game.move_ms[at] if game.move_ms else None)
