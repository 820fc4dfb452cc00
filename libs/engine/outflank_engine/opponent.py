"""Another program as a player: the GUI's side of the NBoard protocol."""

import subprocess
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from outflank_engine.nboard import PASS
from outflank_engine.rules import Colour, Move

_START = "8 " + "-" * 27 + "O*------*O" + "-" * 27 + " *"


class OpponentFailed(Exception):
    """The other program did not start, stopped, fell silent or broke the rules."""


class Opponent:
    """A running NBoard engine. `patience` is how many seconds it may stay silent."""

    def __init__(self, command: Sequence[str], depth: int, patience: float) -> None:
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise OpponentFailed(f"Cannot start {command[0]}: {error.strerror}.") from None
        self._patience = patience
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()
        self._send("nboard 2", f"set depth {depth}")

    def wait_until_ready(self) -> None:
        self._send("ping 1")
        self._expect("pong")

    def __call__(self, game: Sequence[Move]) -> str:
        self._send(f"set game {_ggf(game)}", "go")
        return self._expect("===").strip()[:2]

    def close(self) -> None:
        assert self._process.stdin
        self._send("quit")
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=2)
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put(None)

    def _send(self, *commands: str) -> None:
        # A program that has gone is reported when its answer is missed.
        with suppress(BrokenPipeError):
            print(*commands, sep="\n", file=self._process.stdin, flush=True)

    def _expect(self, prefix: str) -> str:
        try:
            while (line := self._lines.get(timeout=self._patience)) is not None:
                if line.startswith(prefix):
                    return line.removeprefix(prefix)
        except Empty:
            raise OpponentFailed(f"The opponent said nothing for {self._patience:g} s.") from None
        raise OpponentFailed("The opponent stopped without answering.")


def _ggf(game: Sequence[Move]) -> str:
    tags = {Colour.BLACK: "B", Colour.WHITE: "W"}
    moves = "".join(
        f"{tags[move.colour]}[{move.square.upper()}]"
        + (f"{tags[move.colour.opponent]}[{PASS}]" if move.passed else "")
        for move in game
    )
    return f"(;GM[Othello]PC[Outflank]PB[Black]PW[White]RE[?]TI[15:00]TY[8]BO[{_START}]{moves};)"
