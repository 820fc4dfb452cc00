"""Whatever players, workers and the clock do, in whatever order, the room stays sound."""

from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from outflank.room.v1 import room_pb2
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_LOCAL, MODE_ONLINE, REASON_BOARD
from outflank_contracts.refusal import Refused
from outflank_engine import Position
from outflank_room.game import clocks, lag, owed, roster, shelves, turns
from services.room.tests.table import COLOURS, Table

NAMES = st.sampled_from(["ann", "bob", "cat", "dan"])
TIME_CONTROLS = st.sampled_from(
    [{"turn_seconds": each} for each in (0, 3, 30)]
    + [{"clock": {"initial": 30, "increment": each}} for each in (0, 2)]
    + [{"days": 1}]
)
COMMANDS = st.one_of(
    st.tuples(st.sampled_from(["leave", "start", "resign", "undo", "hurry"]), st.just({})),
    st.tuples(st.just("join"), st.fixed_dictionaries({"team": st.integers(0, 2)})),
    st.tuples(st.just("remove"), st.fixed_dictionaries({"player_id": NAMES})),
    st.tuples(st.just("rematch"), st.fixed_dictionaries({"wanted": st.booleans()})),
    st.tuples(st.just("answer_takeback"), st.fixed_dictionaries({"accept": st.booleans()})),
    st.tuples(st.just("configure"), st.fixed_dictionaries({"turn_seconds": st.integers(0, 4)})),
    st.tuples(st.just("configure"), TIME_CONTROLS),
)


def is_alive(machine):
    return machine.table.due is not None


def is_playing(machine):
    return is_alive(machine) and roster.is_running(machine.table.room)


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        mode=st.sampled_from([MODE_ONLINE] * 4 + [MODE_COMPUTER, MODE_LOCAL]),
        others=st.lists(NAMES, min_size=1, max_size=3),
        time=TIME_CONTROLS,
        opening=st.sampled_from(["", "", "f5"]),
        colours=st.integers(1, 3),
        forfeit=st.booleans(),
    )
    def open_room(self, mode, others, time, opening, colours, forfeit):
        self.table = Table(
            mode,
            computer={"level": 1},
            player_limit=4,
            opening={"moves": opening},
            colours=colours,
            forfeit_on_timeouts=forfeit,
            **(time if mode == MODE_ONLINE else {}),
        )
        self.last_seen = self.table.room
        self.applied, self.results, self.turns, self.sent = [], {}, {}, 0
        with suppress(Refused):
            for name in others:
                self.table.do(name, "join")
            self.table.do("ann", "start")

    def send(self, name, kind, fields):
        self.sent += 1
        self.table.connect(name)
        version, game = self.table.room.version, self.table.game
        try:
            self.table.do(name, kind, f"command {self.sent}", **fields)
        except Refused:
            assert (self.table.room.version, self.table.game) == (version, game)
        else:
            if self.table.room.version > version:
                self.applied.append((name, kind, f"command {self.sent}", fields))

    @precondition(is_alive)
    @rule(name=NAMES, command=COMMANDS)
    def command(self, name, command):
        self.send(name, *command)

    @precondition(is_playing)
    @rule(picks=st.lists(st.integers(0, 30), min_size=1, max_size=30))
    def play_on(self, picks):
        table = self.table
        for pick in picks:
            if not roster.is_running(table.room):
                return
            square = table.legal[pick % len(table.legal)]
            if turns.awaits_computer(table.room):
                table.answer(square=square)
            else:
                self.send(table.active, "move", {"turn": table.game.turn, "square": square})

    @precondition(is_alive)
    @rule(name=NAMES, age=st.integers(0, 2), square=st.sampled_from(["d3", "c5", "f6", "a1", "x"]))
    def try_any_move(self, name, age, square):
        self.send(name, "move", {"turn": max(0, self.table.game.turn - age), "square": square})

    @precondition(is_playing)
    @rule(name=NAMES)
    def take_back(self, name):
        self.send(name, "undo", {})
        if asked_of := self.table.game.takeback.asked_of:
            self.send(asked_of, "answer_takeback", {"accept": True})

    @precondition(lambda self: is_alive(self) and self.applied)
    @rule(age=st.integers(1, 5))
    def repeat_a_command(self, age):
        name, kind, command_id, fields = self.applied[-min(age, len(self.applied))]
        self.table.connect(name)
        before = self.table.room
        self.table.do(name, kind, command_id, **fields)
        assert self.table.room == before

    @precondition(lambda self: is_alive(self) and self.table.jobs)
    @rule(age=st.integers(1, 3))
    def deliver_a_job_late_or_twice(self, age):
        job, before = self.table.jobs[-min(age, len(self.table.jobs))], self.table.game
        self.table.answer(job)
        assert job.turn == before.turn or self.table.moves == [ply.square for ply in before.plies]

    @precondition(is_alive)
    @rule(name=NAMES, back=st.booleans())
    def come_or_go(self, name, back):
        (self.table.connect if back else self.table.drop)(name)

    @precondition(is_alive)
    @rule(name=NAMES)
    def go_silent(self, name):
        self.table.go_silent(name)

    @precondition(is_alive)
    @rule(
        seconds=st.sampled_from([0.4, 3.5, 3.501, 9, 31, 61, 601, 80_000]), punctual=st.booleans()
    )
    def wait(self, seconds, punctual):
        if punctual and seconds < 1000:  # a day of ticks takes seconds
            self.table.wait(seconds)
        else:
            self.table.now += round(seconds * 1000)
            self.table.apply(room_pb2.TickRequest())

    @precondition(is_alive)
    @rule(seconds=st.sampled_from([5, 90]))
    def outage(self, seconds):
        out = [each.out for each in self.table.game.contestants]
        game_id = self.table.game.id
        self.table.outage(seconds)
        if self.table.game.id == game_id:
            assert [each.out for each in self.table.game.contestants] == out

    @rule()
    def confirm_results(self):
        self.table.confirm()

    @invariant()
    def the_board_is_what_its_moves_make(self):
        game, position = self.table.game, Position.start()
        if game.terms.given.moves:
            position = position.play(game.terms.given.moves).position
        for ply in game.plies:
            assert COLOURS.word(game.contestants[ply.mover].colour) == position.to_move
            position = position.play(ply.square).position
        if self.table.room.HasField("game"):
            assert (game.position.black, game.position.white) == (position.black, position.white)
            assert (position.to_move is None) == (game.result.reason == REASON_BOARD)

    @invariant()
    def the_mover_is_seated_and_on_the_side_to_move(self):
        if roster.is_running(room := self.table.room):
            mover = roster.active(room.game)
            assert (mover.colour, mover.out) == (room.game.position.to_move, 0)
            assert mover.player.id == roster.COMPUTER or roster.member(room, mover.player.id)
        assert bool(roster.member(room, room.host)) == bool(room.members)

    @invariant()
    def a_game_has_at_most_one_result(self):
        table = self.table
        for game in [table.game, *(each.game for each in table.results)]:
            if game.id in self.results or game.HasField("result"):
                assert self.results.setdefault(game.id, game.result) == game.result
        assert set(Counter(each.game.id for each in table.room.unconfirmed).values()) <= {1}

    @invariant()
    def a_room_becomes_more_pressing_to_a_player_only_with_a_claim(self):
        before, room = self.last_seen, self.table.room
        self.last_seen = room
        for name in {each.player.id for each in room.members} - self.table.claims:
            assert shelves.shelf_for(room, name) >= shelves.shelf_for(before, name)
        self.table.claims.clear()

    @invariant()
    def a_turn_token_means_one_turn(self):
        game = self.table.game
        turn = game.id, self.table.moves, game.active
        assert self.turns.setdefault(game.turn, turn) == turn
        assert game.turn == max(self.turns)

    @invariant()
    def everything_owed_is_due_in_time(self):
        room, now, due = self.table.room, self.table.now, self.table.due
        if not (roster.is_running(room) or room.unconfirmed):
            return
        if due is None:  # a day without a sign of life, in which no tick came either
            assert owed.has_expired(room, now)
            assert not room.unconfirmed
            assert not room.game.terms.HasField("days")
            return
        if room.unconfirmed or turns.awaits_computer(room):
            assert due <= now + owed.RESEND_EVERY
        if turns.awaits_computer(room):
            assert self.table.jobs[-1].turn == room.game.turn
        if room.game.roll_call_ends:
            assert now < due <= room.game.roll_call_ends
        if room.game.deadline and not room.game.timed_out:
            grace = lag.LONGEST_GRACE if room.game.terms.HasField("clock") else clocks.GRACE
            assert now < due <= room.game.deadline + grace + 1
        for member in room.members:
            if member.gone_at and roster.contestant(room, member.player.id):
                assert now < due <= member.gone_at


TestAnyOrder = pytest.mark.slow(AnyOrder.TestCase)
TestAnyOrder.settings = settings(
    max_examples=150,
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
