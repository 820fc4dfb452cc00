"""Playing against bots, and running `outflank bot`."""

import os
import shlex
import subprocess
import sys
import threading
from contextlib import contextmanager

from tests.support.api import ok
from tests.support.data import ROOT
from tests.support.served import OUTFLANK
from tests.support.waiting import until

EXAMPLE = [sys.executable, ROOT / "examples/bot.py"]
NBOARD = shlex.join([str(OUTFLANK), "engine", "nboard", "--level", "easy"])


def gtp(folder, *misdeeds):
    """The command for `gtp_engine.py`."""
    for number, misdeed in enumerate(misdeeds):
        (folder / f"{number}.{misdeed}.next").touch()
    return shlex.join([sys.executable, str(ROOT / "tests/support/gtp_engine.py"), str(folder)])


@contextmanager
def example(link, player):
    with subprocess.Popen([*EXAMPLE, link, player.token]) as bot:
        try:
            yield
        finally:
            bot.kill()


class Bridge:
    def __init__(self, url, token, engine, *flags):
        self.process = subprocess.Popen(
            [OUTFLANK, "bot", "--site", url, "--engine", engine, *flags],
            env=os.environ | {"OUTFLANK_BOT_TOKEN": token},
            stderr=subprocess.PIPE,
            text=True,
        )
        self.said = ""
        self._reading = threading.Thread(target=self._read, daemon=True)
        self._reading.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        try:
            self.status()
        finally:
            self.process.kill()
            print(self.said)
        assert "Traceback" not in self.said

    def status(self):
        status = self.process.wait(60)
        self._reading.join()
        return status

    def says(self, words):
        until(lambda: words in self.said)

    def _read(self):
        with self.process.stderr as lines:
            for line in lines:
                self.said += line


def answered(maker, bot, **terms):
    """The challenge, once the bot has answered it."""
    path = f"/challenges/{ok(maker.challenge(bot, **terms))['id']}"
    return until(lambda: (now := maker.fetch(path))["state"] != "open" and now)


def accepted(maker, bot, **terms):
    """The room."""
    challenge = answered(maker, bot, **terms)
    assert challenge["state"] == "accepted"
    room = {"id": challenge["room"]}
    until(lambda: maker.is_served(room))
    return maker.get(room)


def own_turn(player, room):
    """The room, once it is the player's turn or the game is over."""
    return player.wait(room, lambda room: room["game"]["active_player"] in (player.id, None))


def play_out(player, room):
    """Plays the first legal square each time. The bot must make each of its own moves."""
    while not (game := (room := own_turn(player, room))["game"])["result"]:
        player.move(room, game["legal"][0])
    assert (game["result"]["reason"], game["automatic"]) == ("board", [])
    return room
