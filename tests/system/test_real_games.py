import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import play, start_game
from tests.support.data import EDGE_GAMES, shared
from tests.support.waiting import until

# For Black, and for White.
ACHIEVEMENTS = {
    "shortest": (["first_flip"], ["first_flip"]),
    "wipe_out": (["first_flip"], ["first_flip"]),
    "five_passes": (["first_flip", "four_corners", "overwhelming_win"], ["first_flip"]),
    "fifty_one": (["first_flip"], ["first_flip"]),
    "fifty_two": (["first_flip", "overwhelming_win"], ["first_flip"]),
    "corners_but_lost": (["first_flip"], ["first_flip"]),
    "draw": (["first_flip"], ["first_flip"]),
}


@pytest.mark.parametrize("name", EDGE_GAMES)
def test_games_at_the_edges_of_the_rules_end_and_earn_as_they_should(ann, bob, name):
    expected = EDGE_GAMES[name]
    game = play(start_game(ann, bob), [ann, bob], expected["moves"])["game"]
    black, white = expected["black"], expected["white"]
    assert game["discs"] == {"black": black, "white": white}
    assert game["passes"] == expected["passes_after_move"]
    if not expected["finished"]:
        assert game["result"] is None
        return
    winner = None if black == white else "black" if black > white else "white"
    assert game["result"] == {"winner": winner, "reason": "board"}
    until(lambda: ann.me()["games_played"] == bob.me()["games_played"] == 1)
    assert (ann.me()["achievements"], bob.me()["achievements"]) == ACHIEVEMENTS[name]


def test_fifty_tournament_games_reach_their_recorded_scores(site):
    records = []
    for path in sorted(shared("wthor").glob("*.wtb")):
        data = path.read_bytes()
        records += [data[at : at + 68] for at in range(16, len(data), 68)]
    # With sixty moves a game is surely finished, and no empty squares are in its score.
    games = random.Random(2).sample([record for record in records if record[-1]], 50)

    def replay(record):
        players = site.player(), site.player()
        moves = "".join(f"{' abcdefgh'[move % 10]}{move // 10}" for move in record[8:])
        game = play(start_game(*players), players, moves)["game"]
        return game["discs"]["black"], game["result"]["reason"]

    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(replay, games)) == [(record[6], "board") for record in games]
