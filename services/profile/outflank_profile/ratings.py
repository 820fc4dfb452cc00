"""How this site uses Glicko-2: each game is a rating period, and so is each idle week."""

import math

from outflank.player.v1.player_pb2 import Rating
from outflank.profile.v1.progress_pb2 import Progress, Tally
from outflank_contracts import glicko
from outflank_contracts.pools import POOLS, TURN
from outflank_profile.weeks import WEEK

START = Rating(value=1500, deviation=500, volatility=0.09, provisional=True)
TAU = 0.75
PROVISIONAL_DEVIATION = 110


def of(progress: Progress, pool: str = TURN) -> Rating:
    if pool == TURN:
        return progress.rating if progress.HasField("rating") else START
    return progress.pool_ratings.get(pool, START)


def keep(progress: Progress, pool: str, rating: Rating) -> None:
    (progress.rating if pool == TURN else progress.pool_ratings[pool]).CopyFrom(rating)


def games_in(tally: Tally, pool: str) -> int:
    if pool == TURN:
        return tally.ranked_games - sum(tally.pool_games.values())
    return tally.pool_games.get(pool, 0)


def count_game(tally: Tally, pool: str) -> None:
    tally.ranked_games += 1
    if pool != TURN:
        tally.pool_games[pool] += 1


def as_of(rating: Rating, now: int) -> Rating:
    """With the doubt that idle weeks have added. Its time moves on, so that none counts twice."""
    weeks = _idle_weeks(rating, now)
    if not weeks:
        return rating
    return _dated(_rested(rating, now), rating.at + weeks * WEEK)


def turns_provisional_at(progress: Progress, now: int) -> int | None:
    """The first of their ratings, if no game comes first. None if all are provisional already."""
    current = (as_of(of(progress, pool), now) for pool in POOLS)
    return min((_lapses_at(each, now) for each in current if not each.provisional), default=None)


def _lapses_at(rating: Rating, now: int) -> int:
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
