"""The server's clock, as the judge of a countdown."""

import json
import math
from dataclasses import dataclass

from tests.support.api import ok
from tests.support.waiting import until


def expect_true_countdown(tab, player, room, seconds_ahead=0):
    """The seconds shown come to be those that the server counted just before and just after."""

    def seconds_left():
        deadline = player.get(room)["game"]["deadline"]
        return (deadline - ok(player.http.get("/time"))["now"]) / 1000 - seconds_ahead

    def is_true():
        most, shown, least = seconds_left(), tab.seconds_left(), seconds_left()
        return math.floor(least) <= shown <= math.ceil(most) + 1 and shown > 0

    until(is_true)


@dataclass
class ClockAhead:
    """Tells a tab a later time than the server's."""

    seconds: int = 0

    def answer(self, tab):
        """On its next sockets."""

        def connect(socket):
            def forward(message):
                frame = json.loads(message)
                if frame["type"] == "pong":
                    frame["now"] += 1000 * self.seconds
                socket.send(json.dumps(frame))

            socket.connect_to_server().on_message(forward)

        tab.page.route_web_socket("**/rooms/*/live", connect)
