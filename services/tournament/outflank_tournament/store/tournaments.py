"""Runs the machine against the store: load, decide, commit, and say that there is a new version."""

import asyncio
import random
from collections.abc import Mapping
from functools import partial
from weakref import WeakValueDictionary

from prometheus_client import Histogram

from outflank.tournament.v1.state_pb2 import Tournament
from outflank_contracts import ids
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.subjects import tournament_subject
from outflank_runtime.nats.bus import Bus
from outflank_tournament.event import course, machine
from outflank_tournament.event.facts import Facts
from outflank_tournament.pairing.apart import ANSWERED_AT_ONCE, Apart
from outflank_tournament.pairing.matching import Pair, Question
from outflank_tournament.store.records import TournamentStore

ATTEMPTS = 20

DRAW_SECONDS = Histogram(
    "outflank_draw_seconds",
    "To pair a round or a wave that is too large for the event loop.",
    buckets=(0.25, 0.5, 1, 2.5, 5, 10, 30),
)


def no_such_tournament() -> Refused:
    reason = "There is no such tournament. One that never had a game is not kept."
    return Refused(Grounds.NOT_FOUND, "no_such_tournament", reason)


class _NotDrawn(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def _draw(answers: Mapping[Question, list[Pair]], question: Question) -> list[Pair]:
    if question.size <= ANSWERED_AT_ONCE:
        return question.answer()
    if question not in answers:
        raise _NotDrawn(question)
    return answers[question]


class Tournaments:
    def __init__(self, store: TournamentStore, bus: Bus) -> None:
        self._store = store
        self._bus = bus
        self._apart = Apart()
        # A crowd that joins at once takes turns, where it would otherwise race.
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def apply(self, tournament_id: str, happening: machine.Happening) -> Tournament:
        answers: dict[Question, list[Pair]] = {}
        async with self._turns.setdefault(tournament_id, asyncio.Lock()):
            for _ in range(ATTEMPTS):
                loaded = await self._store.load(tournament_id)
                if not (loaded.stamp or isinstance(happening, machine.Creation)):
                    raise no_such_tournament()
                facts = Facts(loaded.now, ids.new_id, _lot, partial(_draw, answers))
                try:
                    event = machine.step(loaded.event, happening, facts)
                except _NotDrawn as needed:
                    with DRAW_SECONDS.time():
                        answers[needed.question] = await self._apart.answer(needed.question)
                    continue
                due, is_tick = course.due(event, loaded.now), isinstance(happening, machine.Tick)
                if await self._store.commit(loaded, event, due, is_tick):
                    if event.version != loaded.event.version:
                        await self._bus.publish(tournament_subject(event.id), b"%d" % event.version)
                    return event
        raise Refused.unavailable()


def _lot() -> int:
    return random.getrandbits(32)
