"""Games by people who consult an engine, each kind in its own way.

The engine is another program. Where a cheat wants a worse move than its best, they choose by a
search of ours that is not the judge's.
"""

import math
import shlex
from contextlib import closing
from functools import partial
from random import Random

from outflank_engine import Level, Position, Searcher, match, sounding
from outflank_engine.expert import Expert
from outflank_engine.opponent import Opponent
from outflank_engine.program import Program
from outflank_engine.records import Record
from tests.benchmarks.fair_play.soundings import shown

ENGINE_DEPTH = 12
# Of a real game, which both sides follow.
OPENING_MOVES = 14
PATIENCE_SECONDS = 120

KINDS = {
    "best": "Always the engine's move",
    "second": "The second best on 1 move in 5",
    "mistakes": "A mistake of 4 to 10 discs on 1 move in 12",
    "softmax_1": "Softmax over losses, at 1 disc",
    "softmax_2": "Softmax over losses, at 2 discs",
    "hard_moments": "A club player, with the engine where no move stands out",
    "three_moves": "A club player, with the engine on 3 such moves a game",
    "club": "That club player, with no engine",
}


def played(notebook, command, period, openings, count):
    """What so many games of each kind show of the cheat."""
    found = {kind: [] for kind in KINDS}
    with closing(Program(shlex.split(command), "engine")) as program:
        table = Table(program)
        for number in range(count):
            for kind, games in found.items():
                seed, colour = f"{period} {kind} {number}", ("black", "white")[number % 2]
                play = partial(table.play, kind, seed, Random(seed).choice(openings), colour)
                games.append(shown(notebook, Record(tuple(notebook.recall(seed, play))), colour))
    return found


class Table:
    """Each kind is a method that chooses a move."""

    def __init__(self, program):
        self._engine = Opponent(program, ENGINE_DEPTH, PATIENCE_SECONDS)
        self._expert, self._searcher = Expert(), Searcher()

    def play(self, kind, seed, opening, colour):
        """Against a club player or, as often, against Hard, which is weaker."""
        self._random, self._asked = Random(seed), 0
        self._expert.forget()
        cheat, victim = getattr(self, kind), self._random.choice([self.club, self._hard])
        players = (cheat, victim) if colour == "black" else (victim, cheat)
        begun = list(Record(opening.moves[:OPENING_MOVES]).replay())
        return [move.square for move in match.play_game(*players, begun)]

    def best(self, game):
        return self._engine.choose(Position.start(), game, PATIENCE_SECONDS).lower()

    def second(self, game):
        best = self.best(game)
        if self._random.random() >= 1 / 5:
            return best
        return next((each for each in self._losses(game, 8, 16) if each != best), best)

    def mistakes(self, game):
        if self._random.random() < 1 / 12:
            losses = self._losses(game, 8, 16)
            if bad := [each for each, loss in losses.items() if 4 <= loss <= 10]:
                return self._random.choice(bad)
        return self.best(game)

    def softmax_1(self, game):
        return self._drawn(self._losses(game, 8, 16), 1)

    def softmax_2(self, game):
        return self._drawn(self._losses(game, 8, 16), 2)

    def hard_moments(self, game):
        return self.best(game) if self._is_unsure(game) else self.club(game)

    def three_moves(self, game):
        if self._asked < 3 and len(game) >= 28 and self._is_unsure(game):
            self._asked += 1
            return self.best(game)
        return self.club(game)

    def club(self, game):
        return self._drawn(self._losses(game, 2, 8), 1.5)

    def _hard(self, game):
        position, seed = match.position_after(game), self._random.getrandbits(64)
        return self._searcher.choose(position, Level.HARD, seed=seed).square

    def _is_unsure(self, game):
        losses = list(self._losses(game, 2, 8).values())
        return len(losses) > 1 and losses[1] < 3

    def _losses(self, game, depth, solves):
        values = sounding.values(self._expert, match.position_after(game), depth, solves)
        return {square: max(values.values()) - value for square, value in values.items()}

    def _drawn(self, losses, discs):
        odds = [math.exp(-loss / discs) for loss in losses.values()]
        return self._random.choices(list(losses), odds)[0]
