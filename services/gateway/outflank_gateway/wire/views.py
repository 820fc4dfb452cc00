"""Players, rewards and results, from the protos to the public."""

from functools import lru_cache
from typing import Any

from outflank.player.v1 import player_pb2
from outflank.room.v1 import state_pb2, terms_pb2
from outflank.rules.v1.rules_pb2 import Position
from outflank_contracts.enums import UNKNOWN
from outflank_contracts.pools import POOLS
from outflank_gateway.wire.enums import ACHIEVEMENT, COLOUR, REASON, SOURCE, WITHHELD
from outflank_gateway.wire.shapes import (
    Clock,
    Contestant,
    Discs,
    Player,
    Rating,
    RatingChange,
    Result,
    Reward,
    Terms,
)

DELETED = "Deleted player"


def player_view(player: player_pb2.Player) -> Player:
    return Player(id=player.id, name=player.name or DELETED)


def person(player: player_pb2.Player) -> dict[str, Any]:
    """The fields of `Person`, for the shapes that extend it."""
    return {
        "id": player.id,
        "name": player.name or DELETED,
        "guest": player.guest,
        "bot": player.bot,
        "deleted": not player.name,
    }


def contestant_view(each: state_pb2.Contestant, forfeits_at: int | None = None) -> Contestant:
    return Contestant(
        **person(each.player),
        colour=COLOUR.word(each.colour),
        out=REASON.word_or_unknown(each.out),
        forfeits_at=forfeits_at,
        rating=rating_view(each.rating) if each.HasField("rating") else None,
        reward=reward_view(each.reward) if each.HasField("reward") else None,
    )


def reward_view(reward: player_pb2.Reward) -> Reward:
    change = reward.rating
    rating = RatingChange(before=change.before, after=change.after, provisional=change.provisional)
    return Reward(
        experience=reward.experience,
        account_level=reward.account_level or None,
        reversi_level=reward.reversi_level or None,
        achievements=ACHIEVEMENT.known_words(reward.achievements),
        equipment=list(reward.equipment),
        rating=rating if reward.HasField("rating") else None,
        withheld=WITHHELD.word_or_unknown(reward.withheld),
    )


def rating_view(rating: player_pb2.Rating) -> Rating:
    return Rating(
        value=round(rating.value), deviation=round(rating.deviation), provisional=rating.provisional
    )


def terms_view(terms: terms_pb2.Terms) -> Terms:
    return _terms_view(terms.SerializeToString())


@lru_cache(maxsize=1024)  # each move shows them
def _terms_view(encoded: bytes) -> Terms:
    terms = terms_pb2.Terms.FromString(encoded)
    return Terms(
        turn_seconds=terms.turn_timer.seconds or None,
        clock=clock_view(terms.clock),
        days=terms.days.days or None,
        xot=terms.given.xot,
        pool=pool_word(terms.pool) if terms.rated else None,
        source=SOURCE.word_or_unknown(terms.source),
        tournament=terms.event.id if terms.event.listed else None,
    )


def clock_view(clock: terms_pb2.Clock) -> Clock | None:
    return Clock(initial=clock.initial, increment=clock.increment) if clock.initial else None


def pool_word(pool: str) -> Any:
    return pool if pool in POOLS else UNKNOWN


def discs_view(position: Position) -> Discs:
    return Discs(black=position.black.bit_count(), white=position.white.bit_count())


def result_view(result: state_pb2.Result) -> Result:
    return Result(winner=COLOUR.word(result.winner), reason=REASON.word_or_unknown(result.reason))
