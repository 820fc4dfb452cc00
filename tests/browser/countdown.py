"""The server's clock, as the judge of a countdown."""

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
