"""What the players saw while the measurement ran. Times are seconds on the monotonic clock."""

import math
from collections import Counter, defaultdict

GAMES = "games"


class Tally:
    def __init__(self) -> None:
        self.start = self.end = math.inf
        self.waits: dict[str, list[float]] = defaultdict(list)
        # When each of those waits began.
        self.began: dict[str, list[float]] = defaultdict(list)
        self.moves = 0
        # Versions of a room that reached a socket.
        self.messages = 0
        self.errors: Counter[str] = Counter()
        # When each wish for a new game or for study was answered, and whether it was refused.
        self.answers: dict[str, list[tuple[float, bool]]] = defaultdict(list)
        # How many rooms were in play, every second.
        self.running: list[tuple[float, int]] = []

    def covers(self, moment: float) -> bool:
        return self.start <= moment < self.end

    def waited(self, what: str, due: float, until: float) -> None:
        """A wait belongs to the time at which it began, so a stall at the end still counts."""
        if self.covers(due):
            self.waits[what].append(until - due)
            self.began[what].append(due)

    def answered(self, what: str, moment: float, is_refused: bool) -> None:
        if self.covers(moment):
            self.answers[what].append((moment, is_refused))
