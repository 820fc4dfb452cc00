"""The server's clock, as the judge of a countdown."""

import json
import math

from tests.support.api import ok


def seconds_until(player, instant):
    return (instant - ok(player.http.get("/time"))["now"]) / 1000


def expect_true_countdown(tab, player, deadline):
    """The seconds shown are those that the server counted just before and just after."""
    most = math.ceil(seconds_until(player, deadline))
    shown = tab.seconds_left()
    least = math.floor(seconds_until(player, deadline))
    assert least <= shown <= most + 1
    return shown


def set_clock_ahead(tab, seconds):
    """Have the tab's next sockets tell it a later time than the server's."""

    def connect(socket):
        def forward(message):
            frame = json.loads(message)
            if frame["type"] == "pong":
                frame["now"] += 1000 * seconds
            socket.send(json.dumps(frame))

        socket.connect_to_server().on_message(forward)

    tab.page.route_web_socket("**/live", connect)
