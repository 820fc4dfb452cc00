"""A Swiss round: the pairing with the least total penalty."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from outflank_tournament.pairing.matching import (
    BYE,
    Colours,
    Pair,
    cheapest,
    colour_cost,
    first_is_black,
)

# Each outweighs all that those after it can add up to among a thousand players.
MEETING_AGAIN = 10**23
GAP = 10**15  # for each square of the difference in half points
IMBALANCE = 10**8
SAME_COLOUR = 10**4
HIGH_BYE = 1  # for each place
# The bye is an opponent who is this many half points behind the last player.
BYE_BEHIND = 2
# Each player is weighed against this many of those below them, so up to one more than this are
# weighed against everyone. With all pairs, a thousand would take four times as long.
REACH = 128


class Seat(NamedTuple):
    number: int
    half_points: int
    place: int
    colours: Colours
    # With BYE for each bye.
    opponents: tuple[int, ...]


@dataclass(frozen=True)
class Swiss:
    # The most points first, and by lot among equals.
    seats: tuple[Seat, ...]
    reach: int = REACH

    @property
    def size(self) -> int:
        return len(self.seats) * min(self.reach, len(self.seats) // 2)

    def answer(self) -> list[Pair]:
        count = len(self.seats)
        pairs: list[Pair] = []
        for first, second in cheapest(count + count % 2, self._penalties()):
            one = self.seats[first]
            if second == count:
                pairs.append((one.number, BYE))
            else:
                other = self.seats[second]
                pair = one.number, other.number
                pairs.append(pair if first_is_black(one.colours, other.colours) else pair[::-1])
        return pairs

    def _penalties(self) -> Iterator[tuple[int, int, int]]:
        seats = self.seats
        for first, one in enumerate(seats):
            for second, other in enumerate(seats[first + 1 : first + 1 + self.reach], first + 1):
                penalty = (
                    MEETING_AGAIN * one.opponents.count(other.number)
                    + GAP * (one.half_points - other.half_points) ** 2
                    + _of_colours(one.colours, other.colours)
                )
                yield first, second, penalty
        if len(seats) % 2:
            yield from self._byes()

    def _byes(self) -> Iterator[tuple[int, int, int]]:
        """Nobody has a second, until withdrawals have left only those who have had one."""
        seats = self.seats
        fewest = min(each.opponents.count(BYE) for each in seats)
        last_place = max(each.place for each in seats)
        for at, each in enumerate(seats):
            if each.opponents.count(BYE) == fewest:
                penalty = (
                    GAP * (each.half_points - seats[-1].half_points + BYE_BEHIND) ** 2
                    + IMBALANCE * each.colours.surplus**2
                    + HIGH_BYE * (last_place - each.place)
                )
                yield at, len(seats), penalty


@lru_cache(maxsize=4096)
def _of_colours(one: Colours, other: Colours) -> int:
    imbalance, repeats = min(colour_cost(one, other), colour_cost(other, one))
    return IMBALANCE * imbalance + SAME_COLOUR * repeats
