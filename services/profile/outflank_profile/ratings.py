"""How this site uses Glicko-2: each game is a rating period, and so is each idle week."""

from outflank.player.v1.player_pb2 import Rating
from outflank.profile.v1.progress_pb2 import Progress
from outflank_profile import glicko
from outflank_profile.weeks import WEEK

START = Rating(value=1500, deviation=500, volatility=0.09, provisional=True)
TAU = 0.75
PROVISIONAL_DEVIATION = 110


def of(progress: Progress) -> Rating:
    return progress.rating if progress.HasField("rating") else START


def after_game(own: Rating, opponent: Rating, score: float, at: int) -> Rating:
    rated = glicko.rate(_rested(own, at), [(_rested(opponent, at), score)], TAU)
    return Rating(
        value=rated.value,
        deviation=rated.deviation,
        volatility=rated.volatility,
        provisional=rated.deviation >= PROVISIONAL_DEVIATION,
        at=max(at, own.at),
    )


def _rested(rating: Rating, now: int) -> glicko.Rating:
    weeks = max(0, now - rating.at) // WEEK if rating.at else 0
    rested = glicko.rest(glicko.Rating(rating.value, rating.deviation, rating.volatility), weeks)
    return rested._replace(deviation=min(rested.deviation, START.deviation))
