import random
from concurrent.futures import ThreadPoolExecutor

from tests.support.api import play, start_game
from tests.support.data import EDGE_GAMES, shared
from tests.support.waiting import until


def test_a_game_with_passes_is_played_to_its_end_and_earns_its_achievements(ann, bob):
    expected = EDGE_GAMES["five_passes"]
    game = play(start_game(ann, bob), [ann, bob], expected["moves"])["game"]
    assert game["passes"] == expected["passes_after_move"]
    assert game["result"] == {"winner": "black", "reason": "board"}
    until(lambda: ann.me()["games_played"] == bob.me()["games_played"] == 1)
    assert ann.me()["achievements"] == ["first_flip", "four_corners", "overwhelming_win"]
    assert bob.me()["achievements"] == ["first_flip"]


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
