"""The engine's processes: one for each move that is being thought about, kept for the next."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from typing import TypeVar

from outflank_cli.bot.gtp import RESIGN, Gtp
from outflank_cli.bot.turns import Allowance, Turn
from outflank_cli.bot.wishes import Protocol
from outflank_engine.opponent import GREETING, Opponent
from outflank_engine.program import Program, ProgramFailed

Answer = TypeVar("Answer")
Choose = Callable[[Turn, Allowance], str]

# An engine may have a large book to read.
START_SECONDS = 60
# More than the games that the site's limit on sockets allows.
THREADS = 32


@dataclass(frozen=True)
class Recipe:
    command: Sequence[str]
    # None to find out.
    protocol: Protocol | None
    depth: int
    # The most seconds that any answer may take, whatever the clock allows.
    patience: float | None


class Engines:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.protocol = recipe.protocol
        self._idle: list[tuple[Program, Choose]] = []
        self._threads = ThreadPoolExecutor(THREADS)

    async def prepare(self) -> None:
        """Starts one, so that an engine that can't play is known before any game."""
        if self.protocol is None:
            with closing(self._launch()) as probe:
                self.protocol = await self._wait(probe, lambda: _spoken_by(probe))
        self._idle.append(await self._start())

    async def choose(self, turn: Turn, time: Allowance) -> str:
        """A legal square or RESIGN, or else `ProgramFailed`. A process that fails is ended."""
        time = time._replace(patience=min(time.patience, self._recipe.patience or time.patience))
        while self._idle and not self._idle[-1][0].is_running:
            self._idle.pop()[0].kill()
        program, choose = self._idle.pop() if self._idle else await self._start()

        def checked() -> str:
            answer = choose(turn, time)
            if answer.lower() not in (*turn.position.legal_moves, RESIGN):
                line = "".join(move.square for move in turn.moves) or "the start"
                legal = " ".join(turn.position.legal_moves)
                raise ProgramFailed(
                    f"The engine answered {answer!r} after {line}, which is illegal:"
                    f" the legal moves are {legal}."
                )
            return answer.lower()

        square = await self._wait(program, checked)
        self._idle.append((program, choose))
        return square

    def close(self) -> None:
        for program, _ in self._idle:
            self._threads.submit(program.close)
        self._threads.shutdown()

    def _launch(self) -> Program:
        return Program(self._recipe.command, "engine")

    async def _start(self) -> tuple[Program, Choose]:
        program = self._launch()

        def greet() -> Choose:
            if self.protocol is Protocol.GTP:
                return Gtp(program, START_SECONDS).choose
            engine = Opponent(program, self._recipe.depth, START_SECONDS)
            # NBoard has no time for one move. As all that is left, it can't be overrun either.
            return lambda turn, time: engine.choose(
                turn.start, turn.moves, time.patience, time.seconds
            )

        return program, await self._wait(program, greet)

    async def _wait(self, program: Program, talk: Callable[[], Answer]) -> Answer:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, talk)
        except BaseException:
            program.kill()  # also when the move is no longer wanted: GTP can't stop a search
            raise


def _spoken_by(program: Program) -> Protocol:
    """NBoard requires an answer to a ping, and GTP a refusal of whatever is unknown."""
    program.send(*GREETING)
    answer = program.expect("pong", "?", patience=START_SECONDS, on_either_stream=True)
    return Protocol.NBOARD if answer.startswith("pong") else Protocol.GTP
