"""Who in a queue plays whom."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from outflank.room.v1.pairing_pb2 import Seeker
from outflank_room.game.facts import DAY, SECOND

# Someone who has not asked for this long has left a queue for live games.
PATIENCE = 5 * SECOND
CORRESPONDENCE_PATIENCE = 7 * DAY
FIRST_WINDOW = 150
WIDENING_PER_SECOND = 25
WIDEST = 10_000
# A guest has none, and is taken for a newcomer.
USUAL_RATING = 1500
# Only so many neighbours on each side are tried, so that a wave's time grows with its size alone.
NEIGHBOURS = 12
# Between bots and people, who never meet, to keep people's ratings fair.
_GULF = 10 * WIDEST


def window(since: int, now: int) -> int:
    return min(WIDEST, FIRST_WINDOW + WIDENING_PER_SECOND * (now - since) // SECOND)


def may_meet(one: Seeker, other: Seeker) -> bool:
    """Given time."""
    return (
        one.player.bot == other.player.bot
        and one.player.id not in other.blocked
        and other.player.id not in one.blocked
    )


class _Place(NamedTuple):
    rating: float
    since: int
    window: int
    blocks_someone: bool
    seeker: Seeker


def pairs(seekers: Sequence[Seeker], now: int) -> Iterator[tuple[Seeker, Seeker]]:
    """The longest waiting choose first, and each takes the closest rating that suits both."""
    line = sorted((_place(each, now) for each in seekers), key=itemgetter(0))
    # Those who are left, as a list that is linked both ways. Both ends lead to its length.
    end = len(line)
    below, above = [end, *range(end)], [*range(1, end + 1), end]

    def nearest(at: int, onward: list[int]) -> tuple[float, int] | None:
        own, other_at = line[at], at
        for _ in range(NEIGHBOURS):
            if (other_at := onward[other_at]) == end:
                break
            other = line[other_at]
            if (gap := abs(other.rating - own.rating)) > own.window:
                break
            is_in_doubt = own.blocks_someone or other.blocks_someone
            if gap <= other.window and (not is_in_doubt or may_meet(own.seeker, other.seeker)):
                return gap, other_at
        return None

    taken: set[int] = set()
    for at in sorted(range(end), key=lambda at: line[at].since):
        if at in taken:
            continue
        if found := [each for each in (nearest(at, below), nearest(at, above)) if each]:
            both = at, min(found)[1]
            taken.update(both)
            for each in both:
                above[below[each]], below[above[each]] = above[each], below[each]
            yield line[both[0]].seeker, line[both[1]].seeker


def _place(seeker: Seeker, now: int) -> _Place:
    player, since = seeker.player, seeker.since
    rating = (player.rating.value or USUAL_RATING) + _GULF * player.bot
    return _Place(rating, since, window(since, now), bool(seeker.blocked), seeker)
