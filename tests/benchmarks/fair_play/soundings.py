"""Games and their soundings, kept on disk so that nothing is searched twice."""

import json
from dataclasses import astuple
from functools import cache

from outflank.profile.v1.record_pb2 import GameRecord
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_archive.fair_play import showings
from outflank_engine import sounding
from outflank_engine.expert import Expert


class Notebook:
    """A file with a line for each answer. A run that was stopped goes on where it was."""

    def __init__(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self._path = path
        self._known = dict(map(json.loads, path.read_text().splitlines()))

    def recall(self, key, work):
        if key not in self._known:
            self._known[key] = work()
            with self._path.open("a") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        return self._known[key]


@cache
def _judge():
    return Expert()


def shown(notebook, record, colour):
    """What the site would keep of that side's game, had it no times."""
    game, positions = GameRecord(transcript="".join(record.moves)), record.positions()

    def sound():
        return {
            str(number): astuple(sounding.sound(_judge(), before, record.moves[number - 1]))
            for number in showings.to_sound(game)
            if (before := positions[number - 1]).to_move == colour
        }

    found = notebook.recall(f"{colour} {game.transcript}", sound)
    soundings = {int(number): sounding.Sounding(*each) for number, each in found.items()}
    return showings.showing_of(game, COLOUR_BLACK if colour == "black" else COLOUR_WHITE, soundings)
