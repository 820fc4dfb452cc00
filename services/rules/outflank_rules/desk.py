"""A short queue of jobs in front of one clerk, which starts when needed and again if it dies."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from outflank_contracts.refusal import Grounds, Refused
from outflank_rules import clerk, importing
from outflank_rules.clerk import Frame
from outflank_runtime.process.logs import log

CPU_SECONDS = 15.0
# How long before its caller would give up a job is refused, so that the reason still reaches it.
MARGIN_SECONDS = 0.5


class Desk:
    def __init__(self, places: int, cpu_seconds: float = CPU_SECONDS) -> None:
        self._places = asyncio.Semaphore(places)
        self._turn = asyncio.Lock()
        self._cpu_seconds = cpu_seconds
        self._clerk: subprocess.Popen[bytes] | None = None
        self._is_closed = False

    @asynccontextmanager
    async def place(self, seconds_left: float | None = None) -> AsyncIterator[None]:
        """In the queue. It is taken before a job is gathered, which bounds the memory in use."""
        if self._places.locked():
            reason = "Other files are being read. Try again in a moment."
            raise Refused(Grounds.TOO_MANY, "importer_busy", reason)
        try:
            async with (
                self._places,
                asyncio.timeout(seconds_left and seconds_left - MARGIN_SECONDS),
            ):
                yield
        except TimeoutError:
            reason = "The site is too busy to read that in time. Try again, or split it."
            raise Refused(Grounds.TOO_MANY, "importer_busy", reason) from None

    async def do(self, job: Frame, content: bytes) -> bytes:
        async with self._turn:
            process = self._hire()
            try:
                answer = await asyncio.to_thread(_ask, process, job, content)
            except asyncio.CancelledError:
                self._dismiss()
                raise
        if answer is None and process.returncode == -signal.SIGPROF:
            raise importing.too_much()
        if answer is None:
            if not self._is_closed:
                log.warning("the process that reads records died", status=process.returncode)
            raise Refused.unavailable()
        if answer[0] is Frame.REFUSED:
            code, reason = json.loads(answer[1])
            raise Refused(Grounds.INVALID, code, reason)
        return answer[1]

    def close(self) -> None:
        """Whatever is in hand is refused as an outage, so that its caller tries another replica."""
        self._is_closed = True
        self._dismiss()

    def _hire(self) -> subprocess.Popen[bytes]:
        if self._is_closed:
            raise Refused.unavailable()
        if self._clerk is None or self._clerk.poll() is not None:
            # From the loop's thread, since the clerk dies with the thread that starts it.
            limits = (str(os.getpid()), str(self._cpu_seconds))
            self._clerk = subprocess.Popen(
                (sys.executable, "-P", "-m", clerk.__name__, *limits),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                process_group=0,  # Ctrl-C is for its parent
            )
        return self._clerk

    def _dismiss(self) -> None:
        if self._clerk:
            self._clerk.kill()
        self._clerk = None


def _ask(
    process: subprocess.Popen[bytes], job: Frame, content: bytes
) -> tuple[Frame, bytes] | None:
    """None if the clerk dies first. It only waits on pipes, so it leaves the GIL to the loop."""
    assert process.stdin
    assert process.stdout
    with suppress(BrokenPipeError):
        clerk.send(process.stdin, job, content)
        if answer := clerk.receive(process.stdout):
            return answer
    process.communicate()
    return None
