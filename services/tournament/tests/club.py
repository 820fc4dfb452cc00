"""A tournament under the pure machine, with a clock that moves only when told to."""

import itertools
from random import Random

import pytest

from outflank.player.v1.player_pb2 import Player
from outflank.tournament.v1 import state_pb2 as pb
from outflank.tournament.v1.tournament_pb2 import OrderRequest, Window
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import Clock, Source, Terms, message_of
from outflank_tournament.event import boards, course, machine
from outflank_tournament.event.facts import SECOND, Facts
from outflank_tournament.event.reports import Reporter
from outflank_tournament.event.results import Ending, News
from outflank_tournament.event.standings import Standings
from outflank_tournament.store.records import parts_of, put_together

SWISS, ROUND_ROBIN, ARENA = pb.SYSTEM_SWISS, pb.SYSTEM_ROUND_ROBIN, pb.SYSTEM_ARENA
DIRECTOR = "director"
START = 1_800_000_000_000


class Club:
    """Player N is entrant N. Ticks come exactly when they are due, and rooms open at once."""

    def __init__(self, players, system=SWISS, seed=0, director=DIRECTOR, rated=False, **rules):
        self.now, self.due, self.event = START, START, pb.Tournament(id="club")
        self.random, self._ids = Random(seed), itertools.count()
        self.busy = set()
        terms = message_of(Terms(Clock(300, 0), rated=rated, source=Source.EVENT))
        rules = {"name": "Club", "allow_guests": True, "break_seconds": 10} | rules
        self.apply(machine.Creation(pb.Rules(system=system, terms=terms, **rules), director))
        for number in range(1, players + 1):
            self.do("join", by=number)

    def apply(self, happening):
        facts = Facts(self.now, self._new_id, self._lot, lambda question: question.answer())
        before = self.event.SerializeToString()
        after = machine.step(self.event, happening, facts)
        assert self.event.SerializeToString() == before, "the machine is not pure"
        self.event = put_together(parts_of(after))
        assert self.event == after, "it doesn't come back from the store as it went in"
        due = course.due(after, self.now)
        self.due = due if isinstance(happening, machine.Tick) else min(due, self.due)

    def do(self, kind, by=DIRECTOR, **fields):
        player = Player(id=str(by), name=f"Player {by}", level=1)
        self.apply(OrderRequest(player=player, command_id=self._new_id(), **{kind: fields}))
        self.open_rooms()

    def refusal(self, kind, by=DIRECTOR, **fields):
        with pytest.raises(Refused) as caught:
            self.do(kind, by, **fields)
        return caught.value.code

    def open_rooms(self):
        if owed := boards.to_open(self.event):
            self.apply(News(opened={each.room_id: f"game {each.room_id}" for each in owed}))

    def wait(self, seconds):
        until = self.now + round(seconds * SECOND)
        while self.due <= until:
            self.now = max(self.now, self.due)
            everyone = {each.player_id for each in self.event.entrants}
            self.apply(machine.Tick(everyone - set(map(str, self.busy)), self.now))
            assert self.due > self.now, "it would be due for ever"
            self.open_rooms()
        self.now = until

    def begin(self, *pairs):
        self.do("begin_round", boards=[{"black": black, "white": white} for black, white in pairs])

    def end_game(self, board, discs, at=None, missed=()):
        absent = board.black in missed, board.white in missed
        ending = Ending(board.game_id, discs, at or self.now, *absent)
        self.apply(News(ended={board.room_id: ending}))

    def finish_round(self, *discs, missed=()):
        """In the order of the boards, or else at random."""
        self.now += 1
        for board, given in itertools.zip_longest(self.games, discs):
            drawn = self.random.choice((20, 31, 32, 33, 50)) if given is None else given
            self.end_game(board, drawn, missed=missed)

    @property
    def games(self):
        return boards.still_open(self.event)

    @property
    def pairs(self):
        """Of each round."""
        return [[(it.black, it.white) for it in each.boards] for each in self.event.rounds]

    @property
    def draft(self):
        return [(each.black, each.white) for each in self.event.draft.boards]

    @property
    def scores(self):
        return Standings(self.event).scores

    @property
    def table(self):
        """Each one's number, points, quotient and discs."""
        table = Standings(self.event).table
        return [(it.entrant.number, it.half_points / 2, it.brightwell, it.discs) for it in table]

    @property
    def deeds(self):
        return [pb.Deed.Name(each.deed).removeprefix("DEED_").lower() for each in self.event.log]

    def status(self, number):
        name = pb.Status.Name(self.event.entrants[number - 1].status)
        return name.removeprefix("STATUS_").lower()

    def report(self, **window):
        return Reporter(self.event).report(Window(**window))

    def _new_id(self):
        return f"id{next(self._ids)}"

    def _lot(self):
        return self.random.getrandbits(32)
