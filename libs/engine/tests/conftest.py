from random import Random

import pytest

from outflank_engine import Position, Searcher, native


@pytest.fixture(params=native.builds(), ids=lambda build: build.__name__.rpartition("_")[2])
def build(request):
    return request.param


@pytest.fixture(scope="session")
def searcher():
    return Searcher()


@pytest.fixture(scope="session")
def random_position():
    """Makes the position with so many empty squares in a seeded random game."""

    def make(empties, seed):
        random = Random(seed)
        while True:
            position = Position.start()
            for _ in range(60 - empties):
                if position.to_move:
                    position = position.play(random.choice(position.legal_moves)).position
            if position.to_move:
                return position

    return make
