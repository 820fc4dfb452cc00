"""What a crowd costs, and what it feels: each scenario is `outflank load` on a fresh `serve`.

    .venv/bin/python -m tests.benchmarks.crowd [SCENARIO ...]

Run it on an otherwise idle machine. All of them take about half an hour.
"""

import json
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from outflank_cli.load.usage import GENERATOR
from outflank_runtime.process.settings import Settings
from tests.benchmarks import bare_call, unguarded
from tests.support.running import Running
from tests.support.served import OUTFLANK, Served


@contextmanager
def fresh_site(is_guarded=True):
    """Unguarded, it turns nobody away, so that a load beyond what it can hold stays on it."""
    with tempfile.TemporaryDirectory() as folder:
        if is_guarded:
            site = Served(Path(folder) / "data", env={})
        else:
            site = Running(Path(folder), env={"OUTFLANK_REPLY_MS": str(Settings().reply_ms)})
            for child in site.named("gateway") + site.named("room"):
                child.command = [sys.executable, "-m", unguarded.__name__, "service", child.name]
        with site:
            yield site


def load(site, flags):
    command = [OUTFLANK, "load", site.url, "--json", *flags.split()]
    run = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
    run["generator"] = run["parts"].pop(GENERATOR)
    run["cpu_ms"] = 1000 * run["seconds"] * sum(part["cores"] for part in run["parts"].values())
    return run


def measure(flags, is_guarded=True):
    with fresh_site(is_guarded) as site:
        run = load(site, flags)
    print(f"outflank load {flags}")
    print(f"  {run['moves'] / run['seconds']:.0f} moves a second; errors: {run['errors'] or 0}")
    print(f"  rooms in play: {run['running']}; turned away: {run['answers'] or 0}")
    for what, waits in run["waits_ms"].items():
        print(f"  {what}, ms:", *(f"{name} {value}" for name, value in waits.items()), sep="  ")
    parts = run["parts"] | {"generator": run["generator"]}
    print("  cores:", *(f"{name} {part['cores']:.3f}" for name, part in parts.items()), sep="  ")
    print("  MB:", *(f"{name} {part['memory_mb']:.0f}" for name, part in parts.items()), sep="  ")
    if run["moves"]:
        print(f"  CPU ms a move: {run['cpu_ms'] / run['moves']:.3f}", end="; ")
        print(f"a delivered message: {run['cpu_ms'] / run['messages']:.3f}")
    return run


def busy():
    for games in (200, 2000):
        before = bare_call.cpu_ms(at_once=200)
        run = measure(f"--games {games} --pace 0 --seconds 20", is_guarded=False)
        bare = (before + bare_call.cpu_ms(at_once=200)) / 2
        times = run["cpu_ms"] / run["moves"] / bare
        print(f"  a bare call, 200 at once: {bare:.3f} ms, so a move is {times:.2f} calls")
    print(f"a bare call, one at a time: {bare_call.cpu_ms(at_once=1):.3f} ms")


def paced():
    measure("--games 2000 --pace 10 --seconds 60")


def fewer():
    measure("--games 200 --pace 10 --seconds 30")


def timeouts():
    measure("--games 2000 --mix timeouts --pace 30 --seconds 60")


def flags():
    measure("--games 2000 --mix clocks=3,flags=1 --pace 10 --seconds 80")


def clocked():
    """On two sites at once, because the machine's speed drifts by more than the difference."""
    ratios = []
    with (
        fresh_site(is_guarded=False) as one,
        fresh_site(is_guarded=False) as other,
        ThreadPoolExecutor() as pool,
    ):
        for sites in ((one, other), (other, one)) * 2:
            flags = (f"--games 100 --mix {it} --pace 0 --seconds 10" for it in ("people", "clocks"))
            timed, under_clock = (it["cpu_ms"] / it["moves"] for it in pool.map(load, sites, flags))
            print(f"CPU ms a move: timed {timed:.3f}, clocked {under_clock:.3f}")
            ratios.append(under_clock / timed)
    print(f"a clocked move costs {statistics.mean(ratios):.3f} times as much")


def watchers():
    for count in (100, 1000):
        measure(f"--games 1 --watchers {count} --pace 0.25 --seconds 20")


def idle():
    few, many = (measure(f"--games {count} --mix idle --seconds 30") for count in (1, 10_000))
    grown = many["parts"]["gateway"]["memory_mb"] - few["parts"]["gateway"]["memory_mb"]
    print(f"  a socket in a room of its own: {grown * 1e6 / 1024 / (many['sockets'] - 1):.1f} KiB")


if __name__ == "__main__":
    scenarios = (busy, paced, fewer, timeouts, flags, clocked, watchers, idle)
    by_name = {each.__name__: each for each in scenarios}
    for name in sys.argv[1:] or by_name:
        by_name[name]()
