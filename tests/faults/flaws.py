"""Runs a service with a flaw put in on purpose: `python -m tests.faults.flaws FLAW SERVICE`."""

import itertools
import os
import signal
import sys

from outflank_cli.main import app


def commit_that_sometimes_stores_nothing():
    from outflank_room.store.records import RoomStore

    commit, moves = RoomStore.commit, itertools.count(1)

    async def careless(self, loaded, room, *args, **kwargs):
        is_move = len(room.game.plies) > len(loaded.room.game.plies)
        if is_move and next(moves) % 10 == 0:
            return True
        return await commit(self, loaded, room, *args, **kwargs)

    RoomStore.commit = careless


def clocks_that_run_through_outages():
    from outflank_room.game.clocks import BankClock

    BankClock.excused = lambda self, facts, moves: self


def results_without_their_marker():
    from outflank_profile.results import Results

    async def never_seen(*args):
        return None

    Results._reward_given = never_seen


def archive_that_answers_before_it_commits():
    from outflank_archive.store import games

    async def hasty(connection, records):
        return [each.id for each in records]

    games.add = hasty


def search_that_raises():
    _spoil_searches(("hard", "expert"), lambda: 1 / 0)


def search_that_raises_even_at_normal():
    _spoil_searches(("easy", "normal", "hard", "expert"), lambda: 1 / 0)


def search_that_kills_its_worker():
    _spoil_searches(("hard", "expert"), lambda: os.kill(os.getpid(), signal.SIGKILL))


def _spoil_searches(levels, mishap):
    from outflank_engine import Searcher

    choose = Searcher.choose

    def spoilt(self, position, level, **options):
        if level in levels:
            mishap()
        return choose(self, position, level, **options)

    Searcher.choose = spoilt


if __name__ == "__main__":
    flaw, service = sys.argv[1:]
    globals()[flaw]()
    app(["service", service])
