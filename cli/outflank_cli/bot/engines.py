"""The engine's processes: one for each move that is being thought about, kept for the next."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock
from typing import NamedTuple

from outflank_cli.bot.gtp import RESIGN, Gtp
from outflank_cli.bot.turns import Allowance, Turn
from outflank_cli.bot.wishes import Protocol
from outflank_engine.opponent import GREETING, Opponent
from outflank_engine.program import Program, ProgramFailed

# An engine may have a large book to read.
START_SECONDS = 120
# More than the games that the site's limit on sockets allows.
THREADS = 32


@dataclass(frozen=True)
class Recipe:
    command: Sequence[str]
    # None to find out.
    protocol: Protocol | None
    depth: int
    # The most seconds that a move may take, whatever the clock allows.
    patience: float | None


class _Engine(NamedTuple):
    program: Program
    choose: Callable[[Turn, Allowance], str]


class Engines:
    """Each conversation has a thread. One whose move is no longer wanted runs to its end: GTP
    can't stop a search, and an engine may take longer to start than to finish one.
    """

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.protocol = recipe.protocol
        self._threads = ThreadPoolExecutor(THREADS)
        # Guards the three below, so that no process is missed at the close.
        self._lock = Lock()
        self._idle: list[_Engine] = []
        self._busy: set[Program] = set()
        self._is_closed = False

    async def prepare(self, count: int) -> None:
        """So that no game's clock pays for a start, and an engine that can't play is known."""
        starts = (self._threads.submit(lambda: self._rest(self._start())) for _ in range(count))
        await asyncio.gather(*map(asyncio.wrap_future, starts))

    async def choose(self, turn: Turn, time: Allowance) -> str:
        """A legal square or RESIGN, or else `ProgramFailed`. A process that fails is ended."""
        time = time._replace(patience=min(time.patience, self._recipe.patience or time.patience))
        return await asyncio.wrap_future(self._threads.submit(self._choose, turn, time))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for program in self._busy:
                program.kill()
            for engine in self._idle:
                self._threads.submit(engine.program.close)
            self._idle.clear()
        self._threads.shutdown()

    def _choose(self, turn: Turn, time: Allowance) -> str:
        engine = self._wake() or self._start()
        with self._ended_on_failure(engine.program):
            answer, legal = engine.choose(turn, time), turn.position.legal_moves
            if answer.lower() not in (*legal, RESIGN):
                line = "".join(move.square for move in turn.moves) or "the start"
                raise ProgramFailed(
                    f"The engine answered {answer!r} after {line}, which is illegal:"
                    f" the legal moves are {' '.join(legal)}."
                )
        self._rest(engine)
        return answer.lower()

    def _wake(self) -> _Engine | None:
        with self._lock:
            while self._idle:
                if (engine := self._idle.pop()).program.is_running:
                    self._busy.add(engine.program)
                    return engine
                engine.program.kill()
        return None

    def _rest(self, engine: _Engine) -> None:
        with self._lock:
            self._busy.remove(engine.program)
            self._idle.append(engine)

    def _start(self) -> _Engine:
        with self._lock:
            if self._is_closed:
                raise ProgramFailed("The bot is stopping.")
            self._busy.add(program := Program(self._recipe.command, "engine"))
        with self._ended_on_failure(program):
            self.protocol = self.protocol or _spoken_by(program)
            if self.protocol is Protocol.GTP:
                return _Engine(program, Gtp(program, START_SECONDS).choose)
            nboard = Opponent(program, self._recipe.depth, START_SECONDS)

        def choose(turn: Turn, time: Allowance) -> str:
            # NBoard has no time for one move. As all that is left, it can't be overrun either.
            return nboard.choose(turn.start, turn.moves, time.patience, time.seconds)

        return _Engine(program, choose)

    @contextmanager
    def _ended_on_failure(self, program: Program) -> Iterator[None]:
        try:
            yield
        except ProgramFailed:
            program.kill()
            with self._lock:
                self._busy.remove(program)
            raise


def _spoken_by(program: Program) -> Protocol:
    """NBoard requires an answer to a ping, and GTP a refusal of each command that is unknown."""
    program.send(*GREETING)
    if program.expect("pong", "?", patience=START_SECONDS, on_either_stream=True)[0] != "?":
        return Protocol.NBOARD
    program.expect("?", patience=START_SECONDS)
    return Protocol.GTP
