"""One wave of an arena: those who are free, near each other in the standings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from outflank_tournament.pairing.matching import Colours, Pair, cheapest, first_is_black

# Each player is weighed against this many of those below them.
REACH = 6
# For each second. If someone must sit a wave out, it is whoever has waited least.
WAITING = 10**10


class Seat(NamedTuple):
    number: int
    place: int
    colours: Colours
    # Their last opponent, unless they have waited long enough for another.
    avoids: int
    waited_seconds: int


@dataclass(frozen=True)
class Wave:
    # The best first.
    seats: tuple[Seat, ...]

    @property
    def size(self) -> int:
        return len(self.seats) * REACH

    def answer(self) -> list[Pair]:
        pairs: list[Pair] = []
        for first, second in cheapest(len(self.seats), self._penalties()):
            one, other = self.seats[first], self.seats[second]
            pair = one.number, other.number
            pairs.append(pair if first_is_black(one.colours, other.colours) else pair[::-1])
        return pairs

    def _penalties(self) -> Iterator[tuple[int, int, int]]:
        for first, one in enumerate(self.seats):
            for second, other in enumerate(self.seats[first + 1 : first + 1 + REACH], first + 1):
                if one.avoids != other.number and other.avoids != one.number:
                    waited = one.waited_seconds + other.waited_seconds
                    yield first, second, (one.place - other.place) ** 2 - WAITING * waited
