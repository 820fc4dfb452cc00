"""What a room is told of its players' sockets, on a clock that moves only when told to."""

import asyncio
from types import SimpleNamespace

import pytest

from outflank_gateway.live.attendance import LINGER_SECONDS, Attendance
from outflank_gateway.live.feed import Feed
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.server import ANSWER_SECONDS, LINE
from services.room.tests.table import Table, person

STEP_MS = 50


class Line:
    """A connection whose other end answers each ping at once, until it stalls."""

    def __init__(self):
        self._time = asyncio.get_running_loop().time
        self.heard_at, self._asked_at, self.is_stalled = self._time(), None, False

    @property
    def owes_answer(self):
        return self._asked_at is not None

    @property
    def is_silent(self):
        return self.owes_answer and self._time() > self._asked_at + ANSWER_SECONDS

    def send_now(self, _):
        return True

    def probe(self):
        if not self.is_stalled:
            self.heard_at, self._asked_at = self._time(), None
        elif not self.owes_answer:
            self._asked_at = self._time()


class Gateway:
    """Ann is to move, with 30 seconds. What the room is told is noted, and changes nothing."""

    def __init__(self):
        self.table, self.visits, self.silences, self.tasks = Table.playing(moves="f5f6"), [], [], []
        clock = SimpleNamespace(now=lambda: self.table.now)
        process = SimpleNamespace(stopping=asyncio.Event(), spawn=self._spawn)
        rooms = SimpleNamespace(Release=self._release)
        self._attendance = Attendance("id", rooms, clock, process, self._visit, lambda _: self.feed)
        self.feed = Feed("room", clock, self._attendance.follow)

    def open(self, name):
        socket = SimpleNamespace(scope={"extensions": {LINE: Line()}})
        viewer = Viewer(socket, None)
        viewer.player = person(name)
        self.feed.viewers.add(viewer)
        self.feed.offer(self.table.room)
        return viewer

    def close(self, viewer):
        self.feed.viewers.remove(viewer)
        self._attendance.leave(self.feed, viewer)

    async def wait(self, seconds):
        for _ in range(round(1000 * seconds / STEP_MS)):
            self.table.wait(STEP_MS / 1000)
            self.feed.offer(self.table.room)
            for _ in range(3):  # for a timer, the task that it wakes, and one that this starts
                await asyncio.sleep(0)

    def _spawn(self, work):
        self.tasks.append(asyncio.create_task(work))

    async def _visit(self, feed, player):
        self.visits.append(player.id)

    async def _release(self, request):
        self.silences.append((request.visitor.player.id, self.table.now - request.silent_ms))


@pytest.fixture
async def gateway(monkeypatch):
    gateway = Gateway()
    began = gateway.table.now - 1000
    with monkeypatch.context() as patch:
        patch.setattr(
            asyncio.get_running_loop(), "time", lambda: (gateway.table.now - began) / 1000
        )
        yield gateway
    for task in gateway.tasks:
        task.cancel()


async def test_a_silence_early_in_a_turn_is_reported_once_within_six_seconds(gateway):
    gateway.open("ann").line.is_stalled, since = True, gateway.table.now
    await gateway.wait(6)
    assert gateway.silences == [("ann", since)]
    await gateway.wait(20)
    assert len(gateway.silences) == 1


async def test_a_mover_whose_socket_answers_is_never_reported_silent(gateway):
    gateway.open("ann")
    await gateway.wait(36)
    assert (gateway.table.game.timed_out, gateway.silences) == (True, [])


@pytest.mark.parametrize(("stalls", "answers"), [(False, {"ann"}), (True, set())])
async def test_only_a_socket_that_is_heard_after_the_turn_answers_the_roll_call(
    gateway, stalls, answers
):
    table = gateway.table
    table.time_out()
    table.move()
    table.go_silent("ann")  # so that the table doesn't answer for her
    viewer = gateway.open("ann")
    await gateway.wait(30)
    viewer.line.is_stalled = stalls
    await gateway.wait(3.5)
    assert table.game.roll_call_ends
    assert (set(gateway.visits), len(gateway.silences)) == (answers, stalls)


async def test_a_reload_is_no_disconnection_and_a_closed_tab_is_one_from_when_it_closed(gateway):
    gateway.open("ann")
    gateway.close(gateway.open("bob"))
    await gateway.wait(LINGER_SECONDS - 0.1)
    reloaded = gateway.open("bob")
    await gateway.wait(10)
    assert gateway.silences == []
    gateway.close(reloaded)
    closed_at = gateway.table.now
    await gateway.wait(LINGER_SECONDS + 0.2)
    assert gateway.silences == [("bob", closed_at)]
