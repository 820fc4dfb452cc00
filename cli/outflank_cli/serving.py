"""`outflank serve`: starts the stack, keeps it running, and stops it on Ctrl-C."""

import ipaddress
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from outflank_cli import folders
from outflank_cli.children import Child
from outflank_cli.stack import Stack
from outflank_runtime.process import settings
from outflank_runtime.process.startup import CannotStart, listen

# A child that dies is started again at once, unless it had only just started.
RESTART_SECONDS = 1
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class StopSignal:
    """Not a `threading.Event`, whose `set` deadlocks in a handler that interrupted its `wait`."""

    def __init__(self) -> None:
        self._has_come = False

    def note(self, *_: object) -> None:
        self._has_come = True

    def wait(self, seconds: float) -> bool:
        time.sleep(0 if self._has_come else seconds)
        return self._has_come


@contextmanager
def stack_in(data: Path, host: str, port: int) -> Iterator[Stack]:
    """A stack that has the folder to itself. The caller starts it, and this stops it."""
    listen(host, port).close()
    settings.from_environment()  # one line from us, rather than one from each service
    os.umask(0o077)  # the folder holds passwords
    with folders.own(data.resolve()) as folder:
        stack = Stack(folder, host, port)
        stack.write_metrics_targets()
        folders.publish_addresses(folder, stack.shared)
        try:
            yield stack
        finally:
            stack.stop()


def serve(host: str, port: int, data: Path) -> int:
    with stack_in(data, host, port) as stack:
        stopping = StopSignal()
        for signum in STOP_SIGNALS:
            signal.signal(signum, stopping.note)
        if all(_start(group, is_up, stack, stopping) for group, is_up in stack.stages()):
            print(_welcome(host, port), flush=True)
        while not stopping.wait(0.1):
            _revive(stack.children)
    return 0


def _start(
    group: list[Child], is_up: Callable[[], bool], stack: Stack, stopping: StopSignal
) -> bool:
    """False if we were told to stop first."""
    for child in group:
        child.start()
    while not stopping.wait(0.05):
        for child in stack.children:
            if child.started_at is not None and not child.is_running:
                where = f"see {child.log}" if child.log else "its reason is above"
                raise CannotStart(f"{child.name} stopped while starting: {where}")
        if is_up():
            return True
    return False


def _revive(children: list[Child]) -> None:
    for child in children:
        if not child.is_running and time.monotonic() - (child.started_at or 0) > RESTART_SECONDS:
            status = child.process.returncode
            print(f"{child.name} stopped with status {status}; restarting it", file=sys.stderr)
            child.start()


def _welcome(host: str, port: int) -> str:
    def url(address: str) -> str:
        return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"

    if host not in ("0.0.0.0", "::"):
        lines = [f"Outflank is ready at {url(host)}"]
        if host == "localhost" or host.startswith("127.") or host == "::1":
            lines.append("Only this computer can reach it; --host 0.0.0.0 lets other devices in.")
    else:
        lines = [f"Outflank is ready at {url('localhost')}"]
        family = socket.AF_INET6 if host == "::" else socket.AF_INET
        lines += [f"Address to share: {url(address)}" for address in _own_addresses(family)]
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def _own_addresses(family: socket.AddressFamily) -> list[str]:
    addresses = [
        ipaddress.ip_address(each.address)
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family == family
    ]
    usable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    return usable or [socket.gethostname()]
