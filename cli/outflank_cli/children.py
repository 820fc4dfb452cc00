"""Child processes that are started again when they die, and never outlive their parent."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

STOP_SECONDS = 5
_PR_SET_PDEATHSIG = 1


@dataclass
class Child:
    name: str
    command: Sequence[str | Path]
    port: int
    env: Mapping[str, str] = field(default_factory=dict)
    # Where its output goes, if not to ours.
    log: Path | None = None
    process: subprocess.Popen[bytes] = field(init=False)
    started_at: float | None = None

    def start(self) -> None:
        with self.log.open("ab") if self.log else nullcontext() as output:
            self.process = subprocess.Popen(
                self.command,
                env={**os.environ, **self.env},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                # Ctrl-C reaches only the parent, which stops its children in the right order.
                process_group=0,
                preexec_fn=_die_with_parent if sys.platform == "linux" else None,
            )
        self.started_at = time.monotonic()

    @property
    def is_running(self) -> bool:
        return self.started_at is not None and self.process.poll() is None


def stop(*groups: Iterable[Child], seconds: float = STOP_SECONDS) -> None:
    """A group at a time. Each has an equal share of the time that is left, and is then killed."""
    ends = time.monotonic() + seconds
    stopped = []
    for done, group in enumerate(groups):
        running = [child.process for child in group if child.is_running]
        for process in running:
            process.terminate()
        share_ends = time.monotonic() + (ends - time.monotonic()) / (len(groups) - done)
        for process in running:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0, share_ends - time.monotonic()))
            process.kill()
        stopped += running
    # On a busy machine even dying takes time, which the next group need not wait for.
    for process in stopped:
        process.wait()


def _die_with_parent() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
