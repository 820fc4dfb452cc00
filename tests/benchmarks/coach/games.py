"""Games for the coach to be tried on, and their reviews as a worker makes them."""

from pathlib import Path
from random import Random

from outflank_ai_worker.coaching import judged
from outflank_engine import Level, Position, Searcher, records
from outflank_engine.records import Record


def from_files(files, count):
    games = [game for file in files for game in records.read(Path(file).read_bytes())]
    return Random(1).sample([each for each in games if each.end.to_move is None], count)


def casual(seeds):
    """Each is between two of Easy, Normal and Hard, who make a person's mistakes."""
    searcher = Searcher()
    for random in map(Random, seeds):
        black, white = random.choices([Level.EASY, Level.NORMAL, Level.HARD], [2, 3, 1], k=2)
        position, moves = Position.start(), []
        while position.to_move:
            level = black if position.to_move == "black" else white
            moves.append(searcher.choose(position, level, seed=random.getrandbits(64)).square)
            position = position.play(moves[-1]).position
        yield Record(tuple(moves))


def reviewed(searcher, game):
    """Each move, from the last: the position before it, its square, and what the review says."""
    following = None
    for before, square in reversed(list(zip(game.positions(), game.moves, strict=False))):
        following = judged(searcher, before, square, following)
        yield before, square, following
