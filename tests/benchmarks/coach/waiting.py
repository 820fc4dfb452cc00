"""How long a player waits for a review, and what studying costs other people's moves.

    .venv/bin/python -m tests.benchmarks.coach.waiting WTH_2021.wtb

Run it on an otherwise idle machine. It takes five minutes.
"""

import statistics
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.benchmarks.coach.games import from_files
from tests.benchmarks.crowd import fresh_site, load
from tests.support.api import ok, play, rewards, start_game

REVIEWS = 10
OTHER_GAMES = "--games 50 --mix people=9,hard=1 --pace 1 --seconds 25"


def waits(site, game):
    """Until the first moves of its review, and until the last."""
    ann, bob = site.player(), site.player()
    room = play(start_game(ann, bob), [ann, bob], "".join(game.moves))
    rewards(ann, room)
    started, first = time.monotonic(), None
    while True:
        review = ok(ann.http.post(f"/games/{room['game']['id']}/review"))
        if review["moves"] and first is None:
            first = time.monotonic() - started
        if review["complete"]:
            return first, time.monotonic() - started
        time.sleep(0.1)


def review(player, moves):
    player.http.post("/analysis/review", json={"moves": moves})


def go_deeper(player, moves):
    player.http.post("/analysis", json={"moves": moves[:20], "deeper": 1})


def explore(player, moves):
    for made in range(25):
        player.http.get("/explorer", params={"moves": "".join(moves[:made])})
        time.sleep(0.2)


@contextmanager
def students(site, games):
    """One of each, who never rest."""
    stop = threading.Event()

    def study(how):
        while not stop.is_set():
            how(site.player(), list(games.pop().moves))

    with ThreadPoolExecutor() as pool:
        running = [pool.submit(study, each) for each in (review, go_deeper, explore)]
        try:
            yield
        finally:
            stop.set()
        for each in running:
            each.result()


def other_games(site, during):
    run = load(site, OTHER_GAMES)
    print(f"{during}: errors {run['errors'] or 0}")
    for what, waited in run["waits_ms"].items():
        print(f"  {what}: median {waited['p50']} ms, p99 {waited['p99']}", flush=True)


def main(files):
    games = from_files(files, 500)
    with fresh_site() as site:
        measured = [waits(site, games.pop()) for _ in range(REVIEWS)]
        for what, some in zip(("First moves", "Whole"), zip(*measured, strict=True), strict=True):
            print(f"{what}: median {statistics.median(some):.2f} s, longest {max(some):.2f}")
        for _ in range(2):
            other_games(site, "With nobody studying")
            with students(site, games):
                other_games(site, "Beside reviews, deeper searches and the explorer")


if __name__ == "__main__":
    main(sys.argv[1:])
