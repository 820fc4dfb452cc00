"""A room under the pure machine, with a clock that moves only when told to."""

import itertools

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import command_pb2, room_pb2
from outflank.room.v1.state_pb2 import COLOURS_FIXED, MODE_ONLINE, Reason, Room, Settings
from outflank.rules.v1 import rules_pb2
from outflank_contracts import banks, squares
from outflank_contracts.enums import Words
from outflank_contracts.modes import RANKED
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import message_of, opening_message
from outflank_room.game import machine, presence, roster, shelves, turns
from outflank_room.game.facts import SECOND, Facts, Pace
from outflank_rules.api import RulesApi

COLOURS, REASONS = Words(rules_pb2.Colour), Words(Reason)
GATEWAY = "gateway"


def ask_rules(method, request):
    """The real rules service. Its methods never wait, so they need no event loop."""
    try:
        getattr(RulesApi(), method)(request, None).send(None)
    except StopIteration as done:
        return done.value


START = ask_rules("GetStart", None).position


class _Openings:
    def get(self, opening):
        try:
            return ask_rules("SetUp", rules_pb2.SetUpRequest(opening=opening_message(opening)))
        except Refused as refusal:
            return refusal


def person(name, **fields):
    return Player(**{"id": name, "name": name.title(), "level": 1} | fields)


class Table:
    """Everyone who acts is on a socket until `drop`. Ticks come exactly when they are due."""

    def __init__(self, mode=MODE_ONLINE, host="ann", computer=None, **settings):
        self.now = 1_800_000_000_000
        self.room, self.leases, self.due = Room(id="room"), [], None
        self.sockets = {host}
        # When each of the sockets that have gone silent was last heard. Their leases run on.
        self.silent = {}
        self.resumed_at, self.site_is_down, self.coin = 0, False, False
        self.downtime, self.blocked = 0, set()
        self.jobs, self.results, self.claims = [], [], set()
        self._ids = itertools.count()
        settings = Settings(**{"colours": COLOURS_FIXED} | settings)
        self.apply(
            room_pb2.CreateRoomRequest(
                host=person(host), mode=mode, settings=settings, computer=computer
            )
        )

    @classmethod
    def playing(cls, *others, moves="", **settings):
        """Ann is Black; the others join the teams in turn, White first."""
        others = others or ("bob",)
        table = cls(player_limit=1 + len(others), **settings)
        for name in others:
            table.do(name, "join")
        table.do("ann", "start")
        table.play(moves)
        return table

    @classmethod
    def matched(cls, terms=RANKED, players=("ann", "bob"), coin=False, **request):
        table = cls()
        table.room, table.coin = Room(id="match"), coin
        players = [person(each) if isinstance(each, str) else each for each in players]
        table.sockets = {each.id for each in players}
        terms = terms and message_of(terms)
        table.apply(room_pb2.CreateMatchRequest(players=players, terms=terms, **request))
        return table

    @property
    def game(self):
        return self.room.game

    @property
    def active(self):
        return roster.active(self.game).player.id

    @property
    def moves(self):
        return [ply.square for ply in self.game.plies]

    @property
    def legal(self):
        return squares.unpack(self.game.position.legal)

    @property
    def clocks(self):
        """Black's and White's seconds."""
        return tuple(each / SECOND for each in banks.time_left(self.game, self.now))

    @property
    def result(self):
        if self.game.HasField("result"):
            return COLOURS.word(self.game.result.winner), REASONS.word(self.game.result.reason)
        return None

    def apply(self, event):
        for name in self.sockets if not self.site_is_down else ():
            self.leases = presence.visit(self.leases, name, GATEWAY, self.now)
        question = machine.question(self.room, event)
        facts = Facts(
            now=self.now,
            leases=self.leases,
            resumed_at=self.resumed_at,
            site_is_down=self.site_is_down,
            downtime=self.downtime,
            start=START,
            pace=Pace(reply=700, first_move=30 * SECOND),
            ruling=question and ask_rules("Play", question),
            new_id=lambda: f"game{next(self._ids)}",
            toss=lambda: self.coin,
            openings=_Openings(),
            is_blocked=isinstance(event, room_pb2.ActRequest)
            and event.visitor.player.id in self.blocked,
        )
        before = self.room.SerializeToString(deterministic=True)
        outcome = machine.step(self.room, event, facts)
        assert self.room.SerializeToString(deterministic=True) == before, "the machine is not pure"
        self.claims.update(shelves.newly_pressing(self.room, outcome.room))
        self.room, self.due = outcome.room, outcome.due
        self.leases = presence.worth_keeping(self.room, self.leases, self.now)
        self.jobs += [outcome.job] if outcome.job else []
        self.results += outcome.results
        if outcome.refusal:
            raise outcome.refusal
        if self.game.roll_call_ends and self.active in self.sockets - set(self.silent):
            self.apply(room_pb2.GetRoomRequest(visitor={"player": {"id": self.active}}))

    def do(self, player, kind, command_id="", **fields):
        player = person(player) if isinstance(player, str) else player
        self.sockets.add(player.id)
        self.silent.pop(player.id, None)
        command = command_pb2.Command(id=command_id, **{kind: fields})
        self.apply(room_pb2.ActRequest(visitor={"player": player}, command=command))

    def move(self, square=None, after=0, **claims):
        """`after` is in seconds."""
        mover, turn, square = self.active, self.game.turn, square or self.legal[0]
        if after:
            self.wait(after)
        self.do(mover, "move", turn=turn, square=square, **claims)

    def play(self, transcript):
        for at in range(0, len(transcript), 2):
            self.move(transcript[at : at + 2])

    def answer(self, job=None, square=None):
        job = job or self.jobs[-1]
        move = {"turn": job.turn, "square": square or squares.unpack(job.position.legal)[0]}
        self.apply(room_pb2.AnswerJobRequest(move=move))

    def confirm(self):
        for game_id in [each.game.id for each in self.room.unconfirmed]:
            self.apply(room_pb2.ConfirmResultRequest(game_id=game_id))

    def drop(self, name):
        """The gateway says that the socket has closed, or has been silent since `go_silent`."""
        self.sockets.discard(name)
        self.leases = presence.release(self.leases, name, GATEWAY, self.silent.pop(name, self.now))
        self.apply(room_pb2.ReleaseRequest())

    def go_silent(self, name):
        self.silent[name] = self.now

    def connect(self, name):
        self.silent.pop(name, None)
        self.sockets.add(name)
        self.apply(room_pb2.GetRoomRequest())

    def wait(self, seconds):
        until = self.now + round(seconds * SECOND)
        while self.due is not None and self.due <= until:
            self.now = max(self.now, self.due)
            self.apply(room_pb2.TickRequest())
        self.now = until

    def time_out(self):
        """Let the mover's time run out, and the computer play for them if it is asked to."""
        self.wait((self.game.deadline - self.now) / SECOND + 0.501)
        if turns.awaits_computer(self.room):
            self.answer()

    def outage(self, seconds):
        """Nothing runs at all. Afterwards, nobody has a socket yet."""
        self.sockets.clear()
        self.now += seconds * SECOND
        self.resumed_at = self.now
        self.downtime += seconds * SECOND
        self.apply(room_pb2.TickRequest())
