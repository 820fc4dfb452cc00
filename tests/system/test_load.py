import asyncio
import json
import subprocess
import time

import pytest

from outflank_cli.load.client import Site
from outflank_cli.load.crowd import Crowd
from outflank_cli.load.plan import Plan, share_out
from outflank_cli.stack import free_ports
from outflank_contracts.parts import PARTS
from tests.support.link import Link
from tests.support.served import OUTFLANK
from tests.support.waiting import until


def load(url, flags):
    command = [OUTFLANK, "load", url, *flags.split()]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_a_mixed_crowd_is_reported_with_each_parts_cpu_and_leaves_no_game_running(doubled):
    def running():
        return {
            room
            for key in doubled.redis.scan_iter("running:*")
            for room in doubled.redis.zrange(key, 0, -1)
        }

    before = running()
    flags = "--games 5 --mix people=2,easy,timeouts,idle --watchers 3 --pace 0.2 --seconds 7 --json"
    output, errors = load(doubled.url, flags).communicate()
    run = json.loads(output)
    assert (run["errors"], run["sockets"]) == ({}, 11)
    assert "Measuring" in errors
    assert run["waits_ms"].keys() == {"move", "watcher", "timeout", "easy"}
    assert all(0 < each["p50"] <= each["p99"] <= each["max"] for each in run["waits_ms"].values())
    assert run["messages"] > run["moves"] > 0
    assert all(run["parts"][part]["memory_mb"] > 0 for part in (*PARTS, "redis", "nats"))
    assert run["parts"]["room"]["cores"] > 0
    until(lambda: running() <= before)


async def test_a_stall_counts_against_every_move_that_was_due_during_it(doubled):
    with Link(doubled.named("gateway")[0].port) as link:
        plan = Plan(link.url, {"people": 1}, pace=0.05, seconds=1, watchers=0, prometheus=None)
        site = Site(link.url)
        crowd = Crowd(plan, site)
        table, tally = asyncio.create_task(crowd.keep_table("people", 0)), crowd.tally
        await asyncio.to_thread(until, lambda: crowd.seated)
        link.stall()
        tally.start, tally.end = time.monotonic(), time.monotonic() + plan.seconds
        await asyncio.sleep(plan.seconds)
        link.mend()
        await asyncio.to_thread(until, lambda: not crowd.playing)
        table.cancel()
        await asyncio.wait([table])
        await site.aclose()
    # A generator that waited for each reply would have had one slow move.
    assert sum(wait > 0.5 for wait in tally.waits["move"]) >= 5


def test_a_site_that_stops_answering_is_reported_and_fails_the_run(doubled):
    with Link(doubled.named("gateway")[0].port) as link:
        run = load(f"{link.url}/any/page", "--games 1 --pace 0.2 --seconds 4")
        next(line for line in run.stderr if line.startswith("Measuring"))
        link.stall()
        report = run.communicate()[0]
    assert run.returncode == 1
    assert "1  still waiting 10 s after the end" in report


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "there is no Outflank at"),
        ("--mix humans", "'humans' is not one of people,"),
        ("--mix people=lots", "must be a whole number"),
        ("--mix idle --watchers 2", "watchers need a game of people"),
    ],
)
def test_a_run_that_cannot_start_says_why(flags, cause):
    run = load(f"127.0.0.1:{next(free_ports())}", flags)
    errors = run.communicate()[1]
    assert run.returncode
    assert cause in errors
    assert "Traceback" not in errors


def test_a_mix_shares_out_exactly_the_games_asked_for():
    assert share_out(10, " People=1, easy , hard=1") == {"people": 3, "easy": 4, "hard": 3}
    assert share_out(1, "people=9,expert=1") == {"people": 1}
