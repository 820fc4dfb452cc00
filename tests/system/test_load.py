import asyncio
import gc
import json
import subprocess
import time

import pytest
from typer.testing import CliRunner

from outflank_cli.load import crowd
from outflank_cli.load.client import Site
from outflank_cli.load.plan import Plan
from outflank_cli.load.progress import Bar
from outflank_cli.load.tally import Tally
from outflank_cli.main import app
from outflank_cli.stack import free_ports
from outflank_contracts.parts import PARTS
from tests.support.link import Link
from tests.support.served import OUTFLANK
from tests.support.waiting import until


@pytest.fixture
def load(monkeypatch):
    """Runs the command. `meanwhile` is given its tally as it measures, and may bring on its end."""

    def run(url, flags, meanwhile):
        tally, show = Tally(), Bar.show

        def show_and_call(bar, phase, *progress):
            show(bar, phase, *progress)
            if phase == "Measuring":
                meanwhile(tally)

        monkeypatch.setattr(Bar, "show", show_and_call)
        monkeypatch.setattr(crowd, "Tally", lambda: tally)
        monkeypatch.setattr(crowd, "SETTLE_SECONDS", 0)
        return CliRunner().invoke(app, ["load", url, *flags.split()], catch_exceptions=False)

    yield run
    gc.enable()


def test_a_mixed_crowd_is_reported_with_each_parts_cpu_and_leaves_no_game_running(doubled, load):
    def running():
        return {
            room
            for key in doubled.redis.scan_iter("running:*")
            for room in doubled.redis.zrange(key, 0, -1)
        }

    def end_once_each_kind_was_timed(tally):
        if tally.waits.keys() == kinds:
            tally.end = time.monotonic()

    before, kinds = running(), {"move", "watcher", "timeout", "easy"}
    flags = "--games 5 --mix people,clocks,easy,timeouts,idle --watchers 3 --pace 0.2 --json"
    ended = load(doubled.url, flags, end_once_each_kind_was_timed)
    run = json.loads(ended.stdout)
    assert (ended.exit_code, run["errors"], run["sockets"]) == (0, {}, 11)
    assert "Measuring" in ended.stderr
    assert run["waits_ms"].keys() == kinds
    assert all(0 < each["p50"] <= each["p99"] <= each["max"] for each in run["waits_ms"].values())
    assert run["messages"] > run["moves"] > 0
    assert all(run["parts"][part]["memory_mb"] > 0 for part in (*PARTS, "redis", "nats"))
    assert run["parts"]["room"]["cores"] > 0
    until(lambda: running() <= before)


async def test_a_stall_counts_against_every_move_that_was_due_during_it(doubled, monkeypatch):
    with Link(doubled.named("gateway")[0].port) as link:
        plan = Plan(link.url, {"people": 1}, pace=0.05, seconds=1, watchers=0, prometheus=None)
        site = Site(link.url)
        players = crowd.Crowd(plan, site)
        table, tally = asyncio.create_task(players.keep_table("people", 0)), players.tally
        await asyncio.to_thread(until, lambda: players.seated)
        link.stall()
        tally.start, tally.end = time.monotonic(), time.monotonic() + plan.seconds
        monotonic = time.monotonic
        monkeypatch.setattr(time, "monotonic", lambda: monotonic() + plan.seconds)
        link.mend()
        await asyncio.to_thread(until, lambda: not players.playing)
        table.cancel()
        await asyncio.wait([table])
        await site.aclose()
    # A generator that waited for each reply would have had one slow move.
    assert sum(wait > 0.5 for wait in tally.waits["move"]) >= 5


def test_a_site_that_stops_answering_is_reported_and_fails_the_run(doubled, load, monkeypatch):
    def stall_with_a_move_still_to_come(tally):
        link.stall()
        tally.end = min(tally.end, time.monotonic() + 0.5)

    monkeypatch.setattr(crowd, "PATIENCE_SECONDS", 1)
    with Link(doubled.named("gateway")[0].port) as link:
        ended = load(
            f"{link.url}/any/page", "--games 1 --pace 0.2", stall_with_a_move_still_to_come
        )
    assert ended.exit_code == 1
    assert "1  still waiting 1 s after the end" in ended.stdout


def test_a_run_that_finds_no_site_says_so():
    command = [OUTFLANK, "load", f"127.0.0.1:{next(free_ports())}"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode
    assert "there is no Outflank at" in ended.stderr
    assert "Traceback" not in ended.stderr
