import asyncio
import gzip
import json
import os
import subprocess
import sys

import psutil
import pytest

from outflank.rules.v1 import records_pb2 as pb
from outflank_contracts.refusal import Refused
from outflank_rules import clerk, importing
from outflank_rules.clerk import Frame
from outflank_rules.desk import MARGIN_SECONDS, Desk
from tests.support.waiting import until

pytestmark = pytest.mark.slow

LONG = b"Game 1:\n" * 700_000


@pytest.fixture
def desk():
    yield (desk := Desk(places=1))
    desk.close()


def clerks(parent=None):
    running = (each for each in psutil.Process(parent).children() if each.status() != "zombie")
    return [each for each in running if clerk.__name__ in each.cmdline()]


async def moves_in(desk, file):
    answer = pb.UploadResponse.FromString(await desk.do(Frame.UPLOAD, file))
    return json.loads(gzip.decompress(answer.gzipped_json))["games"][0]["moves"]


async def refusal_of(work):
    with pytest.raises(Refused) as refused:
        await work
    return refused.value.code


async def begin(desk):
    """A long job, and the process that has it."""
    await moves_in(desk, b"f5")
    (process,) = clerks()
    job = asyncio.create_task(moves_in(desk, LONG))
    await asyncio.sleep(0)
    return job, process


async def test_files_are_read_by_one_other_process_at_a_lower_priority(desk):
    assert await moves_in(desk, b"f5d6") == ["f5", "d6"]
    assert await refusal_of(moves_in(desk, b"")) == "nothing_to_import"
    (process,) = clerks()
    assert process.nice() == min(os.nice(0) + clerk.NICENESS, 19)


async def test_a_clerk_that_dies_costs_only_the_job_in_hand(desk):
    job, process = await begin(desk)
    process.kill()
    assert await refusal_of(job) == "unavailable"
    assert await moves_in(desk, b"c4") == ["c4"]


async def test_a_job_that_its_caller_gave_up_is_stopped(desk):
    job, process = await begin(desk)
    job.cancel()
    assert await moves_in(desk, b"c4") == ["c4"]
    until(lambda: process not in clerks())


async def test_closing_ends_the_job_in_hand_and_takes_no_more(desk):
    job, _ = await begin(desk)
    desk.close()
    assert await refusal_of(job) == await refusal_of(moves_in(desk, b"f5")) == "unavailable"
    assert clerks() == []


async def test_a_file_that_takes_too_long_is_refused():
    desk = Desk(places=1, cpu_seconds=0.05)
    assert await refusal_of(moves_in(desk, LONG)) == "too_much_to_read"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux bounds its memory")
async def test_a_file_that_takes_too_much_memory_is_refused(desk):
    assert await refusal_of(moves_in(desk, b"[" + b"[[[]]]," * 850_000)) == "too_much_to_read"
    assert await moves_in(desk, b"c4") == ["c4"]


async def test_a_full_queue_refuses_at_once(desk):
    async with desk.place():
        assert await refusal_of(desk.place().__aenter__()) == "importer_busy"


async def test_a_job_is_refused_before_its_caller_gives_up(desk):
    async def read_in_time():
        async with desk.place(seconds_left=MARGIN_SECONDS + 0.01):
            await moves_in(desk, LONG)

    assert await refusal_of(read_in_time()) == "importer_busy"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it ends with its job")
def test_a_busy_clerk_dies_with_a_parent_that_is_killed():
    script = """
import asyncio
from outflank_rules.desk import Desk, Frame
async def main(desk):
    await desk.do(Frame.UPLOAD, b"f5")
    print(flush=True)
    await asyncio.Event().wait()
asyncio.run(main(Desk(1)))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        (process,) = clerks(parent.pid)
        process.suspend()  # so that it can't notice its pipe closing
        parent.kill()
    until(lambda: not process.is_running() or process.status() == "zombie")


def test_more_games_than_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(importing, "MOST_GAMES", 2)
    answer = importing.as_json(b"Game 1: f5d6\nGame 2: c4e3")
    assert len(json.loads(gzip.decompress(answer.gzipped_json))["games"]) == 2
    with pytest.raises(Refused, match="up to 2 games"):
        importing.as_json(b"Game 1: f5d6\nGame 2: c4e3\nGame 3: e6f4")
