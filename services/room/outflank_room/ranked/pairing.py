"""Who in the ranked queue plays whom."""

import random
from collections.abc import Iterable

from outflank.room.v1.ranked_pb2 import Seeker
from outflank_room.game.facts import SECOND

# Someone who has not asked for this long has left the queue.
PATIENCE = 5 * SECOND
FIRST_WINDOW = 150
WIDENING_PER_SECOND = 25


def window(seeker: Seeker, now: int) -> int:
    return FIRST_WINDOW + WIDENING_PER_SECOND * (now - seeker.since) // SECOND


def has_left(seeker: Seeker, now: int) -> bool:
    return now - seeker.seen_at > PATIENCE


def opponents(seeker: Seeker, queue: Iterable[Seeker], now: int) -> list[Seeker]:
    """Those who suit the seeker and whom the seeker suits, the closest rating first."""

    def gap(other: Seeker) -> float:
        return abs(other.player.rating.value - seeker.player.rating.value)

    suitable = [
        other
        for other in rivals(seeker, queue, now)
        if gap(other) <= min(window(seeker, now), window(other, now))
    ]
    # So that a crowd of new accounts doesn't all reach for the same opponent.
    random.shuffle(suitable)
    return sorted(suitable, key=gap)


def rivals(seeker: Seeker, queue: Iterable[Seeker], now: int) -> list[Seeker]:
    """Everyone whom waiting could bring. Bots meet only bots, to keep people's ratings fair."""
    return [
        other
        for other in queue
        if other.player.id != seeker.player.id
        and other.player.bot == seeker.player.bot
        and not has_left(other, now)
    ]
