"""How this site uses Glicko-2: each game is a rating period, and so is each idle week."""

import math

from outflank.player.v1.player_pb2 import Rating
from outflank.profile.v1.progress_pb2 import Progress
from outflank_profile import glicko
from outflank_profile.weeks import WEEK

START = Rating(value=1500, deviation=500, volatility=0.09, provisional=True)
TAU = 0.75
PROVISIONAL_DEVIATION = 110


def of(progress: Progress) -> Rating:
    return progress.rating if progress.HasField("rating") else START


def as_of(rating: Rating, now: int) -> Rating:
    """With the doubt that idle weeks have added. Its time moves on, so that none counts twice."""
    weeks = _idle_weeks(rating, now)
    if not weeks:
        return rating
    return _dated(_rested(rating, now), rating.at + weeks * WEEK)


def turns_provisional_at(progress: Progress, now: int) -> int | None:
    """If no ranked game comes first. None if it is provisional already."""
    rating = as_of(of(progress), now)
    if rating.provisional:
        return None
    weekly = (glicko.SCALE * rating.volatility) ** 2
    weeks = math.ceil((PROVISIONAL_DEVIATION**2 - rating.deviation**2) / weekly)
    return (rating.at or now) + max(weeks, 1) * WEEK


def after_game(own: Rating, opponent: Rating, score: float, at: int) -> Rating:
    rated = glicko.rate(_rested(own, at), [(_rested(opponent, at), score)], TAU)
    return _dated(rated, max(at, own.at))


def _dated(rating: glicko.Rating, at: int) -> Rating:
    return Rating(
        value=rating.value,
        deviation=rating.deviation,
        volatility=rating.volatility,
        provisional=rating.deviation >= PROVISIONAL_DEVIATION,
        at=at,
    )


def _idle_weeks(rating: Rating, now: int) -> int:
    return max(0, now - rating.at) // WEEK if rating.at else 0


def _rested(rating: Rating, now: int) -> glicko.Rating:
    before = glicko.Rating(rating.value, rating.deviation, rating.volatility)
    rested = glicko.rest(before, _idle_weeks(rating, now))
    return rested._replace(deviation=min(rested.deviation, START.deviation))
