"""Books each game that is being played, and refuses a new one for which there is no place."""

import asyncio
import time
from contextlib import suppress

from prometheus_client import Counter, Gauge

from outflank.ai_worker.v1.ai_worker_pb2 import Job, Level, Supply
from outflank.room.v1 import room_pb2 as pb
from outflank.room.v1.state_pb2 import MODE_COMPUTER, Room
from outflank_contracts import waits
from outflank_contracts.enums import Words
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import machine, roster, turns
from outflank_room.limits.heavy import demand
from outflank_room.limits.heavy.ledger import Action, Booking, Ledger, Verdict
from outflank_room.limits.heavy.overbooking import FULL, Overbooking
from outflank_room.limits.heavy.supply import Workers
from outflank_runtime.nats import queues
from outflank_runtime.rpc.calls import OUTAGES

LEVELS = Words(Level)

LOOK_SECONDS = 1
# A little longer than a new game is in doubt, and well within the call's deadline.
LINGER_SECONDS, AGAIN_SECONDS = 2.25, 0.25
# A replica that has just started waits this long for a worker's word, which comes each second.
HEARING_SECONDS = 1.25
# Reviews and deeper searches are refused once the pool is both this booked and this busy.
STUDY_BOOKED, STUDY_BUSY = 0.6, 0.5

# Every replica reports the same ones.
BOOKED = Gauge("outflank_heavy_slots_booked", "Slots that the games being played keep busy.")
BOOKABLE = Gauge("outflank_heavy_slots_bookable", "The booked slots at which games are refused.")
TURNED_AWAY = Counter("outflank_level_refusals", "New games for which the heavy pool had no place.")


class HeavyPool:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._workers = Workers()
        self._has_heard = asyncio.Event()
        self._overbooking = Overbooking(time.monotonic())
        self._booked = 0.0
        # The slots that would be busy if nobody were turned away.
        self.wanted = 0.0

    def on_supply(self, payload: bytes) -> None:
        self._workers.hear(Supply.FromString(payload), time.monotonic())
        self._has_heard.set()

    async def look(self) -> None:
        _, booked, wished = await self._ledger.enter("look", Booking(), self._budget)
        self._overbooking.note(time.monotonic(), self._workers.busy, is_turning_away=wished > 0)
        self._booked, self.wanted = booked, (booked + wished) / self._overbooking.factor
        BOOKED.set(booked)
        BOOKABLE.set(self._budget)

    def require_time_for_study(self) -> None:
        is_booked = self._booked > STUDY_BOOKED * self._workers.slots
        if is_booked and self._workers.busy > STUDY_BUSY:
            raise Refused.engine_busy()

    async def admit_room(self, request: pb.CreateRoomRequest) -> None:
        """The house bot goes by no level's name, so it plays at the highest that has a place."""
        computer = request.computer
        if request.mode == MODE_COMPUTER and _is_heavy(computer.level):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_heard.wait(), HEARING_SECONDS)
        while request.mode == MODE_COMPUTER and self._rations(computer.level):
            booking = self._booking(Room(host=request.host.id, computer=computer), has_socket=False)
            verdict = await self._begin(booking._replace(address=request.address))
            if verdict == "booked":
                return
            if not computer.house:
                raise _turned_away(computer.level, verdict)
            computer.level -= 1  # type: ignore[assignment]

    async def admit_rematch(self, room: Room, event: machine.Event) -> None:
        if isinstance(event, pb.ActRequest) and self._rations(room.computer.level):
            verdict = await self._begin(self._booking(room, bool(event.visitor.gateway_id)))
            if verdict != "booked":
                raise _turned_away(room.computer.level, verdict)

    async def follow(self, outcome: machine.Outcome, event: machine.Event) -> bool:
        """Best effort. False if the reply must wait for its player's other games."""
        room = outcome.room
        if self._rations(room.computer.level) and (action := _action(room, event)):
            booking = self._booking(room, _is_on_socket(room, event))
            with suppress(*OUTAGES):
                return (await self._ledger.enter(action, booking, self._budget)).verdict == "booked"
        return True

    @property
    def _budget(self) -> float:
        return self._workers.slots * FULL * self._overbooking.factor

    def _rations(self, level: Level.ValueType) -> bool:
        return _is_heavy(level) and self._workers.slots > 0

    def _booking(self, room: Room, has_socket: bool) -> Booking:
        game = room.game
        slots = demand.slots(game, self._workers.cost(room.computer.level))
        life = demand.life(game, has_socket)
        player_id = next(iter(roster.people_playing(room)), room.host)  # who may have just left
        return Booking(room.id, player_id, room.computer.level, slots, life, has_socket)

    async def _begin(self, booking: Booking) -> Verdict:
        ends = time.monotonic() + LINGER_SECONDS
        while True:
            verdict = (await self._ledger.enter("begin", booking, self._budget)).verdict
            if verdict != "soon" or time.monotonic() > ends:
                return verdict
            await asyncio.sleep(AGAIN_SECONDS)


def _is_heavy(level: Level.ValueType) -> bool:
    return queues.of_job(Job(level=level)) is queues.HEAVY


def _is_on_socket(room: Room, event: machine.Event) -> bool:
    if not isinstance(event, pb.ActRequest | pb.GetRoomRequest):
        return False
    return bool(event.visitor.gateway_id) and event.visitor.player.id == room.host


def _action(room: Room, event: machine.Event) -> Action | None:
    is_answer = isinstance(event, pb.AnswerJobRequest)
    if not roster.is_running(room):
        return "free" if is_answer or isinstance(event, pb.ActRequest) else None
    if isinstance(event, pb.ReleaseRequest):
        return "free" if event.visitor.player.id == room.host else None
    if _is_on_socket(room, event):
        return "play"
    if not turns.awaits_computer(room):
        return "think" if is_answer else None
    if isinstance(event, pb.ActRequest | pb.CreateRoomRequest):
        return "play"
    return "wait" if is_answer or isinstance(event, pb.TickRequest) else None


def _turned_away(level: Level.ValueType, verdict: Verdict) -> Refused:
    TURNED_AWAY.inc()
    name = LEVELS.word(level).title()
    cause = (
        f"You, or your network, already have as many games against {name} as one visitor may."
        if verdict == "greedy"
        else f"{name} is already playing as many games as it can at its full strength."
    )
    reason = f"{cause} Try again shortly, or choose a lower level."
    return Refused(Grounds.TOO_MANY, "level_full", reason, waits.for_a_place())
