"""Games between two players from balanced openings, and what their results prove."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from outflank_engine.errors import IllegalMove
from outflank_engine.expert import Expert
from outflank_engine.rules import Colour, Move, Position, final_score

Game = Sequence[Move]
Player = Callable[[Game], str]

OPENING_MOVES = 8
BALANCED_WITHIN = 2.0  # discs


def position_after(game: Game) -> Position:
    return game[-1].position if game else Position.start()


def transcript(game: Game) -> str:
    return "".join(move.square for move in game)


def read_opening(text: str) -> Game:
    """The moves of a plain transcript.

    >>> transcript(read_opening("F5 d6c3"))
    'f5d6c3'
    """
    squares, game = "".join(text.split()), list[Move]()
    for at in range(0, len(squares), 2):
        try:
            game.append(position_after(game).play(squares[at : at + 2]))
        except IllegalMove as refusal:
            raise ValueError(f"Move {len(game) + 1}: {refusal}") from None
    return game


def balanced_openings(random: Random) -> Iterator[Game]:
    """Random openings, without end, that a ten-move search finds about level."""
    expert = Expert()
    while True:
        game: list[Move] = []
        while len(game) < OPENING_MOVES:
            position = position_after(game)
            game.append(position.play(random.choice(position.legal_moves)))
        (best,) = expert.think(position_after(game), max_depth=10)
        if abs(best.score or 0.0) <= BALANCED_WITHIN:
            yield game


@dataclass
class Timed:
    """A player, with a stopwatch on it."""

    player: Player
    seconds: float = 0.0
    moves: int = 0

    def __call__(self, game: Game) -> str:
        started = time.perf_counter()
        square = self.player(game)
        self.seconds += time.perf_counter() - started
        self.moves += 1
        return square

    @property
    def seconds_a_move(self) -> float:
        return self.seconds / max(self.moves, 1)


def play_game(black: Player, white: Player, opening: Game = ()) -> Game:
    game = list(opening)
    while colour := (position := position_after(game)).to_move:
        square = (black if colour is Colour.BLACK else white)(game)
        try:
            game.append(position.play(square))
        except IllegalMove as refusal:
            raise IllegalMove(
                f"{square!r} was played after {transcript(game)}. {refusal}"
            ) from None
    return game


def play_match(first: Player, second: Player, openings: Iterable[Game]) -> Iterator[int]:
    """Each opening is played with both colours. Yields `first`'s lead in each game."""
    for opening in openings:
        yield final_score(position_after(play_game(first, second, opening)), Colour.BLACK)
        yield final_score(position_after(play_game(second, first, opening)), Colour.WHITE)


@dataclass
class Tally:
    """One player's results.

    >>> print(Tally([10] * 110 + [0] * 20 + [-2] * 70))
    60.0% (95% interval 53.1% to 66.5%): 110 won, 20 drawn, 70 lost, +4.8 discs a game
    """

    leads: list[int] = field(default_factory=list)

    @property
    def score(self) -> float:
        return sum((lead > 0) + (lead >= 0) for lead in self.leads) / (2 * len(self.leads))

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Draws make it slightly wider than it need be."""
        games, z = len(self.leads), 1.96
        centre = self.score + z * z / (2 * games)
        spread = z * math.sqrt(self.score * (1 - self.score) / games + (z / (2 * games)) ** 2)
        shrink = 1 + z * z / games
        return max(0.0, (centre - spread) / shrink), (centre + spread) / shrink

    def __str__(self) -> str:
        low, high = self.interval
        won, drawn = sum(lead > 0 for lead in self.leads), self.leads.count(0)
        return (
            f"{self.score:.1%} (95% interval {low:.1%} to {high:.1%}): "
            f"{won} won, {drawn} drawn, {len(self.leads) - won - drawn} lost, "
            f"{sum(self.leads) / len(self.leads):+.1f} discs a game"
        )
