"""How far a run has come: a bar on a terminal, and a line now and then in a log."""

import time

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn

LINE_SECONDS = 10


class Bar:
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)
        self._bar = Progress(
            BarColumn(),
            TaskProgressColumn(),
            "{task.description}",
            console=self._console,
            transient=True,
            auto_refresh=False,  # its thread would take turns from the sockets
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("", total=1)
        self._phase, self._next_line = "", 0.0

    def __enter__(self) -> "Bar":
        self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def show(self, phase: str, so_far: str, share: float) -> None:
        text = f"{phase}: {so_far}"
        if self._console.is_terminal:
            self._bar.update(self._task, description=text, completed=share, refresh=True)
        elif phase != self._phase or time.monotonic() > self._next_line:
            self._console.print(f"{text} ({share:.0%})")
            self._phase, self._next_line = phase, time.monotonic() + LINE_SECONDS
