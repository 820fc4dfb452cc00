"""`make dev`: the whole site, in which each edit takes effect as it is saved."""

import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import typer
from watchfiles import watch

from outflank_cli import children
from outflank_cli.children import Child
from outflank_cli.serving import STOP_SIGNALS, stack_in
from outflank_cli.stack import Stack, free_ports
from outflank_contracts.parts import PARTS
from outflank_runtime.process.startup import CannotStart, listen

ROOT = Path(__file__).resolve().parent.parent
# These run from the checkout. Any other source has to be built first.
INTERPRETED = (".py", ".lua")
BUILT = (".proto", ".cpp", ".hpp")


def develop(port: int = 8000, host: str = "127.0.0.1", data: Path = ROOT / ".data") -> None:
    listen(host, port).close()
    for signum in STOP_SIGNALS:
        signal.signal(signum, signal.default_int_handler)
    gateway = next(free_ports())
    with suppress(KeyboardInterrupt), stack_in(data, "127.0.0.1", gateway) as stack:
        flags = ["--host", host, "--port", str(port), "--strictPort", "--clearScreen=false"]
        command = [str(ROOT / "web/node_modules/.bin/vite"), str(ROOT / "web"), *flags]
        vite = Child("vite", command, port, {"GATEWAY": f"http://127.0.0.1:{gateway}"})
        try:
            for stage in stack.stages():
                _start(*stage)
            vite.start()
            sources = (ROOT / each for each in ("services", "libs", "proto"))
            for changes in watch(*sources, watch_filter=lambda _, path: _is_source(Path(path))):
                _reload(stack, {Path(path).relative_to(ROOT) for _, path in changes})
        finally:
            children.stop([vite])


def _is_source(path: Path) -> bool:
    return path.suffix in INTERPRETED + BUILT and "tests" not in path.relative_to(ROOT).parts


def _reload(stack: Stack, edited: set[Path]) -> None:
    needs_build = any(path.suffix in BUILT for path in edited)
    if needs_build and subprocess.run(["make", "--silent", "setup"], cwd=ROOT).returncode:
        return
    stale = [
        child
        for child in stack.services
        if not child.is_running or any(_runs(child, path) for path in edited)
    ]
    print(f"Restarting {', '.join(child.name for child in stale)}", flush=True)
    children.stop(stale)
    _start(stale, stack.is_ready)


def _runs(child: Child, source: Path) -> bool:
    top, folder = source.parts[:2]
    return top != "services" or folder == PARTS[child.name].folder


def _start(group: list[Child], is_up: Callable[[], bool]) -> None:
    """A child that stops has said why, and waits for the next edit."""
    for child in group:
        child.start()
    while not is_up():
        if stopped := [child.name for child in group if not child.is_running]:
            print(f"Stopped until the next edit: {', '.join(stopped)}", flush=True)
            return
        time.sleep(0.1)


if __name__ == "__main__":
    try:
        typer.run(develop)
    except CannotStart as error:
        sys.exit(str(error))
