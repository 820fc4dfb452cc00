"""Runs a service with a flaw put in on purpose: `python -m tests.faults.flaws FLAW SERVICE`."""

import copy
import itertools
import os
import signal
import sys
import time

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


def answers_that_wait_for_no_replica():
    from outflank_runtime.redis.replicas import Replicas

    Replicas.may_exist = False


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


def rooms_that_are_opened_twice():
    from outflank_tournament.games import Games

    open_rooms = Games.open

    async def twice(self, event):
        again = copy.deepcopy(event)
        for board in (it for each in again.rounds for it in each.boards):
            board.room_id += "again"
        await open_rooms(self, again)
        return await open_rooms(self, event)

    Games.open = twice


def death_after_each_effect():
    """After each commit that changes a tournament, and after each room that it opens."""
    from outflank_tournament import games
    from outflank_tournament.store.records import TournamentStore

    commit, make_games = TournamentStore.commit, games.Games.__init__

    async def last_commit(self, loaded, event, *args):
        done = await commit(self, loaded, event, *args)
        if done and event != loaded.event:
            os.kill(os.getpid(), signal.SIGKILL)
        return done

    def with_last_match(self, rooms, profiles):
        create = rooms.CreateMatch

        async def last_match(request):
            began = time.time() * 1000
            answer = await create(request)
            if answer.room.created_at >= began - 1:
                os.kill(os.getpid(), signal.SIGKILL)
            return answer

        rooms.CreateMatch = last_match
        make_games(self, rooms, profiles)

    TournamentStore.commit, games.Games.__init__ = last_commit, with_last_match


def search_that_takes_a_minute():
    _spoil_searches(("expert",), lambda: time.sleep(60))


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
