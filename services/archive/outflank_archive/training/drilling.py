"""Which mistakes become drills, and when a drill comes back."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

import fsrs

from outflank.archive.v1.training_pb2 import Drill, Mistake
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_archive.training.own_moves import OwnGame
from outflank_contracts import ids

FROM_A_GAME = 3

# One that is wrong comes back in the same sitting. One that is right waits for another day.
_SOON = (timedelta(minutes=10),)
_SCHEDULER = fsrs.Scheduler(learning_steps=_SOON, relearning_steps=_SOON, maximum_interval=365)


def mistakes_in(own: OwnGame) -> list[Drill]:
    """Those that cost the most."""
    mistakes = [move for move in own.moves() if move.is_mistake]
    worst = sorted(mistakes, key=lambda move: (-move.chance_lost, -move.loss))[:FROM_A_GAME]
    game = own.game
    return [
        Drill(
            id=f"{game.id}-{move.number}",
            colour=COLOUR_BLACK if move.review.by_black else COLOUR_WHITE,
            start=game.terms.given.start,
            moves=game.transcript[: 2 * (move.number - 1)],
            mistake=Mistake(game_id=game.id, played=move.square, review=move.review),
            due=game.result.at,
        )
        for move in worst
    ]


def id_of_opening(drill: Drill) -> str:
    return ids.of_key(f"{drill.colour} {drill.start} {drill.moves}")


def in_order(drills: Iterable[Drill], now: int) -> list[Drill]:
    """What is being forgotten, then what is new, from the latest, and then what can wait."""

    def place(drill: Drill) -> tuple[int, int]:
        if not drill.answers:
            return 1, -drill.due
        return 0 if drill.due <= now else 2, drill.due

    return sorted(drills, key=place)


def is_due(drill: Drill, now: int) -> bool:
    return not drill.answers or drill.due <= now


def answer(drill: Drill, card: str, is_right: bool, now: int) -> str:
    """Changes the drill, and gives the scheduler's new card."""
    before = fsrs.Card.from_json(card) if card else fsrs.Card(card_id=0)
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    after, _ = _SCHEDULER.review_card(before, rating, datetime.fromtimestamp(now / 1000, UTC))
    drill.due = round(1000 * after.due.timestamp())
    drill.answers += 1
    return after.to_json()
