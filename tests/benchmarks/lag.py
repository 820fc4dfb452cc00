"""What a player who thinks for a set time is charged at 1+0, by their link and by what they claim.

.venv/bin/python -m tests.benchmarks.lag
"""

import time
from concurrent.futures import ThreadPoolExecutor

from outflank_contracts.terms import Clock
from outflank_room.game import lag
from tests.benchmarks.crowd import fresh_site
from tests.support.api import play, start_game
from tests.support.link import Link

MOVES = 25
# The round trip and the thought in seconds, and the share of the thought that is owned up to.
CASES = {
    "a page, near": (0, 0.5, 1),
    "a page, 300 ms away": (0.3, 0.5, 1),
    "a program that claims nothing, near": (0, 0.5, None),
    "a program that claims nothing, 300 ms away": (0.3, 0.5, None),
    "a control that calls its lag thought, 300 ms away": (0.3, 0.5, 1.6),
    "a liar who claims no thought, near": (0, 1.5, 0),
}


def thought_and_charged(site, round_trip, seconds, owned):
    """In milliseconds, over `MOVES` moves. The opponent answers at once."""
    me, rival = site.player(), site.player()
    room = start_game(me, rival, clock={"initial": 60})
    thought = 0
    with Link(site.port, round_trip=round_trip) as link, me.socket(room, link.url) as socket:
        time.sleep(5)  # as while a player takes in a new game
        room = play(room, (me, rival), "f5f6")
        for _ in range(MOVES):
            while room["game"]["active_player"] == rival.id:
                room = rival.move(room, room["game"]["legal"][-1])
            version = room["version"]
            game = socket.wait(lambda now: now["version"] >= version)["game"]  # noqa: B023
            seen = time.monotonic()
            time.sleep(seconds)
            spent = round(1000 * (time.monotonic() - seen))
            thought += spent
            move = {"type": "move", "square": game["legal"][0], "turn": game["turn"]}
            socket.ask(move if owned is None else move | {"think_ms": round(spent * owned)})
            room = rival.get(room)
    return thought, 60_000 - room["game"]["clocks"]["black"]


if __name__ == "__main__":
    with fresh_site() as site, ThreadPoolExecutor(len(CASES)) as pool:
        results = pool.map(lambda case: thought_and_charged(site, *case), CASES.values())
        for name, (thought, charged) in zip(CASES, results, strict=True):
            print(f"{name}: thought {thought} ms, charged {charged} ms")
    bullet = Clock(60, 0)
    print(f"the quota: {lag.first_quota(bullet) + (MOVES - 1) * lag.gain(bullet)} ms")
