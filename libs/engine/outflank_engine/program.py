"""Another program, spoken to in lines of text."""

import os
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

QUIT_SECONDS = 2


class ProgramFailed(Exception):
    """The other program did not start, stopped, fell silent or broke its protocol."""


class Program:
    """`role` is what messages call it. One thread talks to it, and any may kill it."""

    def __init__(self, command: Sequence[str], role: str) -> None:
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                # So that whatever a wrapper script starts can be ended with it.
                process_group=0,
            )
        except OSError as error:
            raise ProgramFailed(f"Cannot start {command[0]}: {error.strerror}.") from None
        self._role = role
        self._last_line = ""
        # Each with whether it came on standard error. None is the end of standard output.
        self._lines: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        self._errors = Thread(target=self._listen, args=(self._process.stderr, True), daemon=True)
        self._errors.start()
        Thread(target=self._listen, args=(self._process.stdout, False), daemon=True).start()

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def send(self, *commands: str) -> None:
        # A program that has gone is reported when its answer is missed.
        with suppress(BrokenPipeError, ValueError):
            print(*commands, sep="\n", file=self._process.stdin, flush=True)

    def expect(self, *prefixes: str, patience: float, on_either_stream: bool = False) -> str:
        """The next line that begins with one of them, if it comes within `patience` seconds."""
        ends = time.monotonic() + patience
        with suppress(Empty):
            while (left := ends - time.monotonic()) > 0:
                if (heard := self._lines.get(timeout=left)) is None:
                    self._lines.put(None)
                    self._errors.join(QUIT_SECONDS)  # it may be saying why
                    raise self._failure("stopped without answering")
                line, is_error = heard
                if line.startswith(prefixes) and (on_either_stream or not is_error):
                    return line
        raise self._failure(f"gave no answer in {patience:.3g} s")

    def close(self) -> None:
        """Gives it a moment to save what it has learnt."""
        self.send("quit")
        self._close_input()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(QUIT_SECONDS)
        self.kill()

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._close_input()

    def _close_input(self) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.close()

    def _listen(self, stream: IO[str], is_error: bool) -> None:
        with stream:
            for line in filter(None, map(str.strip, stream)):
                self._last_line = line
                self._lines.put((line, is_error))
        if not is_error:
            self._lines.put(None)

    def _failure(self, what: str) -> ProgramFailed:
        last = f" It last said {self._last_line[:200]!r}." if self._last_line else ""
        return ProgramFailed(f"The {self._role} {what}.{last}")
