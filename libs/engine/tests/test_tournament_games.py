from pathlib import Path

import pytest

from outflank_engine import Position
from outflank_engine.rules import Colour

pytestmark = pytest.mark.slow

WTHOR = Path(__file__).parents[4] / "shared/data/wthor"


def games(path):
    data = path.read_bytes()
    for at in range(16, len(data), 68):
        moves = [f"{' abcdefgh'[code % 10]}{code // 10}" for code in data[at + 8 : at + 68] if code]
        yield moves, data[at + 6]


@pytest.mark.skipif(not WTHOR.is_dir(), reason="the WTHOR games are not in ../shared/data")
def test_every_finished_tournament_game_replays_to_its_recorded_score():
    finished = total = 0
    for path in sorted(WTHOR.glob("*.wtb")):
        for moves, recorded in games(path):
            position = Position.start()
            for square in moves:
                position = position.play(square).position
            total += 1
            if position.to_move is None:
                finished += 1
                black, white = position.discs(Colour.BLACK), position.discs(Colour.WHITE)
                # WTHOR gives the empty squares to the winner, and splits them in a draw.
                score = {Colour.BLACK: 64 - white, Colour.WHITE: black, None: 32}[position.winner]
                assert score == recorded, (path.name, "".join(moves))
    assert finished > 0.95 * total > 0
