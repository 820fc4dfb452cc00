"""Runs the machine against the world: load, decide, commit, and then tell whoever should know."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from grpc.aio import AioRpcError
from prometheus_client import Counter
from redis.exceptions import ResponseError

from outflank.player.v1.notice_pb2 import Call
from outflank.room.v1.room_pb2 import (
    ActRequest,
    CreateMatchRequest,
    CreateRoomRequest,
    GetRoomRequest,
    ReleaseRequest,
    TickRequest,
)
from outflank.room.v1.social_pb2 import TIE_BLOCK
from outflank.room.v1.state_pb2 import Room
from outflank.rules.v1.rules_pb2 import (
    GetStartRequest,
    PlayManyRequest,
    Position,
    SetUpRequest,
    SetUpResponse,
)
from outflank.rules.v1.rules_pb2_grpc import RulesServiceStub
from outflank_contracts import ids
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.subjects import notice_subject, room_subject
from outflank_contracts.terms import Given, Terms, opening_message
from outflank_room.game import epochs, machine, news, presence, roster
from outflank_room.game.facts import Downtime, Facts, Lease, NotSetUp, Pace
from outflank_room.store.directory import Directory
from outflank_room.store.records import Loaded, RoomStore
from outflank_room.store.ties import Ties
from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.lifecycle import Spawn
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import OUTAGES
from outflank_runtime.rpc.refusals import refusal_in
from outflank_runtime.rpc.streams import Streamed

ATTEMPTS = 20

CONFLICTS = Counter("outflank_commit_conflicts", "Commits that lost a race and were decided again.")


def no_such_room() -> Refused:
    return Refused(Grounds.NOT_FOUND, "no_such_room", "There is no such room. It may have expired.")


class Rations(Protocol):
    """Of the computer's time."""

    async def admit_rematch(self, room: Room, event: machine.Event) -> None: ...

    async def follow(self, outcome: machine.Outcome, event: machine.Event) -> bool:
        """False if the outcome's job must wait. The next tick offers it again."""


class Rooms:
    def __init__(
        self,
        store: RoomStore,
        directory: Directory,
        ties: Ties,
        downtime: Callable[[int, Sequence[Lease]], Awaitable[Downtime]],
        rules: RulesServiceStub,
        bus: Bus,
        spawn: Spawn,
        pace: Pace,
        rations: Rations,
    ) -> None:
        self._store = store
        self._directory = directory
        self._downtime = downtime
        self._rules = rules
        self._play = Streamed(rules.Play, rules.PlayMany, PlayManyRequest)
        self._bus = bus
        self._spawn = spawn
        self._pace = pace
        self._rations = rations
        self._start: Position | None = None
        self._ties = ties
        # Each is told, at best effort, of every player who has just begun a game against people.
        self.on_game: list[Callable[[str, Terms], Awaitable[None]]] = []

    async def apply(self, room_id: str, event: machine.Event) -> Room:
        if not ids.is_id(room_id):
            raise no_such_room()
        is_creation = isinstance(event, machine.Creation)
        for attempt in range(ATTEMPTS):
            loaded = None if attempt or is_creation else await self._store.glance(room_id)
            if not (loaded and loaded.room.version):  # these may end with no commit
                loaded = await self._store.load(room_id)
            if is_creation and loaded.room.version:
                return loaded.room  # the same key again, or our own commit ran twice
            if outcome := await self._attempt(loaded, event):
                if outcome.due is None:
                    raise no_such_room()
                if outcome.refusal:
                    raise outcome.refusal
                return outcome.room
            CONFLICTS.inc()
        raise Refused.unavailable()

    async def match(self, request: CreateMatchRequest) -> Room:
        if not request.key:
            raise Refused(Grounds.INVALID, "bad_match", "A match needs a key.")
        return await self.apply(ids.of_key(request.key), request)

    async def visit(self, request: GetRoomRequest) -> Room:
        try:
            return await self.apply(request.room_id, request)
        except ResponseError as error:
            if not Refused.from_outage(error).is_for_space:
                raise
            # The visit can't be noted, but the room can still be shown.
            return (await self._store.load(request.room_id)).room

    async def notify(self, room_id: str, event: machine.Event) -> None:
        """News for a room that may have expired meanwhile."""
        try:
            await self.apply(room_id, event)
        except Refused as refusal:
            if refusal.grounds is not Grounds.NOT_FOUND:
                raise

    async def call(self, call: Call) -> None:
        """Best effort: it is not sent again."""
        key = f"{call.player_id}.{call.subject_id}.{call.occasion}"
        await queues.offer(self._bus, queues.CALLS, key, call.SerializeToString())

    async def set_up(self, opening: Given) -> SetUpResponse | Refused:
        try:
            return await self._rules.SetUp(SetUpRequest(opening=opening_message(opening)))
        except AioRpcError as error:
            if (refusal := refusal_in(error)).grounds is Grounds.INVALID:
                return refusal
            raise

    async def check_rules(self) -> Position:
        self._start = (await self._rules.GetStart(GetStartRequest())).position
        return self._start

    async def _attempt(self, loaded: Loaded, event: machine.Event) -> machine.Outcome | None:
        """None if another commit came first."""
        is_tick = isinstance(event, TickRequest)
        if not loaded.room.version and not isinstance(event, machine.Creation):
            if is_tick:
                await self._store.delete(loaded)
            raise no_such_room()

        facts = await self._gather(loaded, event)
        outcome = await self._decide(_in_its_epoch(loaded), event, facts)
        room = outcome.room
        if outcome.due is None:
            if not await self._store.delete(loaded):
                return None
            await self._directory.forget(room)
            return outcome

        is_new_game = room.game.id != loaded.room.game.id
        if is_new_game and (terms := terms_of(room)).is_correspondence and not terms.is_binding:
            await self._directory.require_room_for_correspondence(*roster.people_playing(room))
        if is_new_game:
            await self._rations.admit_rematch(room, event)
        await self._directory.claim(loaded.room, room)
        state = b""
        if room.version != loaded.room.version:
            room.stored_by = loaded.server
            state = room.SerializeToString()
        leases = presence.worth_keeping(room, facts.leases, facts.now)
        reschedule = is_tick or isinstance(event, ReleaseRequest)
        if not await self._store.commit(loaded, room, state, leases, outcome.due, reschedule):
            return None
        # From here on it is best effort: the caller's deadline may cancel us at any moment.
        actor_id = event.visitor.player.id if isinstance(event, ActRequest) else ""
        calls = list(news.calls(loaded.room, room, actor_id))
        if outcome.job or outcome.results or calls or room.computer.level:
            self._spawn(self._send_owed(outcome, event, calls))
        if state:
            log.debug("committed", room=room.id, version=room.version)
            await self._bus.publish(room_subject(room.id), state)
            for player_id, notice in news.notices(loaded.room, room):
                await self._bus.publish(notice_subject(player_id), notice.SerializeToString())
        if loaded.room.unconfirmed:
            with suppress(*OUTAGES):
                await self._directory.drop_confirmed(loaded.room, room)
        if is_new_game:
            with suppress(Refused, *OUTAGES):
                playing = roster.people_playing(room)
                await asyncio.gather(*(self._end_other_plans(each, room) for each in playing))
        return outcome

    async def _decide(self, room: Room, event: machine.Event, facts: Facts) -> machine.Outcome:
        while True:
            try:
                return machine.step(room, event, facts)
            except NotSetUp as needed:
                openings = {**facts.openings, needed.opening: await self.set_up(needed.opening)}
                facts = replace(facts, openings=openings)

    async def _end_other_plans(self, player_id: str, begun: Room) -> None:
        terms = terms_of(begun)
        for hear in self.on_game if terms.needs_two_teams else ():
            await hear(player_id, terms)
        if not terms.is_correspondence:
            for room in await self._directory.with_offers_of(player_id):
                await self.notify(room.id, machine.PlayingElsewhere(player_id))

    async def _gather(self, loaded: Loaded, event: machine.Event) -> Facts:
        leases = _leases_after(loaded, event)
        resumed_at, site_is_down, leases, downtime = await self._downtime(loaded.now, leases)
        if machine.is_turn_unknown(loaded.room, event):
            resumed_at = loaded.now  # for this room, that was an outage
        question = machine.question(loaded.room, event)
        is_blocked = (
            isinstance(event, ActRequest)
            and event.command.HasField("join")
            and await self._ties.has(loaded.room.host, event.visitor.player.id, TIE_BLOCK)
        )
        return Facts(
            now=loaded.now,
            leases=leases,
            resumed_at=resumed_at,
            site_is_down=site_is_down,
            downtime=downtime,
            start=self._start or await self.check_rules(),
            pace=self._pace,
            ruling=await self._play(question) if question else None,
            new_id=ids.new_id,
            toss=_toss,
            openings={},
            is_blocked=is_blocked,
        )

    async def _send_owed(
        self, outcome: machine.Outcome, event: machine.Event, calls: Sequence[Call]
    ) -> None:
        if await self._rations.follow(outcome, event) and (job := outcome.job):
            key = f"{job.room_id}.{job.turn}"
            await queues.offer(self._bus, queues.of_job(job), key, job.SerializeToString())
        for result in outcome.results:
            payload = result.SerializeToString()
            await queues.offer(self._bus, queues.of_result(result), result.game.id, payload)
        for call in calls:
            await self.call(call)


def _in_its_epoch(loaded: Loaded) -> Room:
    if loaded.room.stored_by in (b"", loaded.server):
        return loaded.room
    room = Room()
    room.CopyFrom(loaded.room)
    epochs.begin(room, loaded.now)
    return room


def _toss() -> bool:
    return bool(random.getrandbits(1))


def _leases_after(loaded: Loaded, event: machine.Event) -> Sequence[Lease]:
    leases, now = loaded.leases, loaded.now
    match event:
        case CreateRoomRequest():
            return presence.visit(leases, event.host.id, "", now)
        case CreateMatchRequest():
            for player in event.players:  # last seen before the game, so they may never come
                leases = presence.visit(leases, player.id, "", now - 1)
        case GetRoomRequest() | ActRequest():
            return presence.visit(leases, event.visitor.player.id, event.visitor.gateway_id, now)
        case ReleaseRequest():
            visitor, heard_at = event.visitor, now - event.silent_ms
            return presence.release(leases, visitor.player.id, visitor.gateway_id, heard_at)
    return leases
