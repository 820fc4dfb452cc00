"""What the players saw while the measurement ran. Times are seconds on the monotonic clock."""

import math
from collections import Counter, defaultdict


class Tally:
    def __init__(self) -> None:
        self.start = self.end = math.inf
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.moves = 0
        # Versions of a room that reached a socket.
        self.messages = 0
        self.errors: Counter[str] = Counter()

    def covers(self, moment: float) -> bool:
        return self.start <= moment < self.end

    def waited(self, what: str, due: float, until: float) -> None:
        """A wait belongs to the time at which it began, so a stall at the end still counts."""
        if self.covers(due):
            self.waits[what].append(until - due)
