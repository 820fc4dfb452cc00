"""Long outages, each on a stack of its own, so that they can pass while other tests run."""

import time
from contextlib import ExitStack
from dataclasses import dataclass

from tests.faults.schedule import PARTS
from tests.faults.wired import Wired
from tests.support.api import play, start_challenge, start_game, start_ranked
from tests.support.waiting import until

SECONDS = 90
OUTAGES = {"everything": PARTS, "the gateways": ("gateway",)}


@dataclass
class Aftermath:
    # Milliseconds since 1970, when the parts were started again.
    back_at: float
    # By name: the room as it was left, as it was found, and after the next move.
    rooms: dict[str, tuple[dict, dict, dict]]


def sit_out(data, parts):
    with Wired(data) as stack, ExitStack() as sockets:
        pairs = {name: (stack.player(), stack.player()) for name in ("timed", "untimed", "away")}
        rooms = {
            name: start_game(*pair, turn_seconds={"timed": 15}.get(name))
            for name, pair in pairs.items()
        }
        rooms["ranked"], *pairs["ranked"] = start_ranked(*(stack.player().sign_up() for _ in "ab"))
        for name, terms in (("clock", {"clock": {"initial": 60}}), ("days", {"days": 1})):
            accounts = (stack.player().sign_up() for _ in "ab")
            rooms[name], *pairs[name] = start_challenge(*accounts, **terms)
        for name, pair in pairs.items():
            rooms[name] = play(rooms[name], pair, "f5f6")
            for player in pair:
                (socket := sockets.enter_context(player.socket(rooms[name]))).wait()
            if name == "away":
                socket.close()
                rooms[name] = pair[0].wait(rooms[name], lambda room: room["members"][1]["gone_at"])

        with stack.without(*parts):
            time.sleep(SECONDS)
            back_at = time.time() * 1000
        aftermath = Aftermath(back_at, {})
        for name, left in rooms.items():
            mover = pairs[name][0]
            until(lambda: mover.is_served(left))  # noqa: B023
            aftermath.rooms[name] = left, mover.get(left), mover.move(left, "e6")
        return aftermath
