"""The book against what we did not write: how long tournament games stay in it, and its values.

python -m tests.benchmarks.engine_book "PATH/ntest x"
"""

import shlex
import sys
from contextlib import closing
from itertools import takewhile
from random import Random
from statistics import fmean, quantiles

from outflank_engine import Position, book
from outflank_engine.match import position_after
from outflank_engine.opponent import Opponent
from outflank_engine.program import Program
from tests.benchmarks.engine_evaluation import tournament_games

POSITIONS, DEPTH = 200, 20


def in_book(game):
    """The game's beginnings, for as long as the book has their positions."""
    lines = (game[:length] for length in range(len(game)))
    return list(takewhile(lambda line: book.values(position_after(line)), lines))


def main():
    covered = [in_book(game) for game in tournament_games()]
    print(f"{len(covered)} games; moves in the book, quartiles: {quantiles(map(len, covered))}")
    lines = {book.page_of(position_after(line))[0]: line for game in covered for line in game}
    losses, by_chance = [], []
    with closing(Program(shlex.split(sys.argv[1]), "peer")) as program:
        peer = Opponent(program, DEPTH, 60)
        for line in Random(1).sample(list(lines.values()), POSITIONS):
            values = {each.square: each.score for each in book.values(position_after(line))}
            best = max(values.values())
            losses.append(best - values[peer.choose(Position.start(), line, 60).lower()])
            by_chance.append(best - fmean(values.values()))
    print(
        f"Of {POSITIONS} positions, the peer's move is the book's best in {losses.count(0)}, and "
        f"within 2 discs in {sum(each <= 2 for each in losses)}. It is {fmean(losses):.2f} short "
        f"on average, and a random move {fmean(by_chance):.1f}."
    )


if __name__ == "__main__":
    main()
