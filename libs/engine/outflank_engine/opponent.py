"""Another program as a player: the GUI's side of the NBoard protocol."""

from collections.abc import Sequence

from outflank_engine.nboard import PASS
from outflank_engine.program import Program
from outflank_engine.records import fields
from outflank_engine.rules import Colour, Move, Position

GREETING = "nboard 2", "ping 1"
AMPLE_SECONDS = 15 * 60


class Opponent:
    """A running NBoard engine. Each `patience` is how many seconds an answer may take."""

    def __init__(self, program: Program, depth: int, patience: float) -> None:
        """Waits until it is ready."""
        self._program = program
        program.send(GREETING[0], f"set depth {depth}", GREETING[1])
        self._expect("pong", patience)

    def choose(
        self, start: Position, game: Sequence[Move], patience: float, seconds: int = AMPLE_SECONDS
    ) -> str:
        """`seconds` are what it has for the rest of the game."""
        self._program.send(f"set game {_ggf(start, game, seconds)}", "go")
        return self._expect("===", patience).replace("/", " ").strip().partition(" ")[0]

    def _expect(self, prefix: str, patience: float) -> str:
        # The protocol lets an engine answer on standard error.
        line = self._program.expect(prefix, patience=patience, on_either_stream=True)
        return line.removeprefix(prefix)


def _ggf(start: Position, game: Sequence[Move], seconds: int) -> str:
    """No move has a time, so the clock that the game began with is also what is left on it."""
    tags = {Colour.BLACK: "B", Colour.WHITE: "W"}
    moves = "".join(
        f"{tags[move.colour]}[{move.square.upper()}]"
        + (f"{tags[move.colour.opponent]}[{PASS}]" if move.passed else "")
        for move in game
    )
    clock, board = f"{seconds // 60}:{seconds % 60:02}", fields.diagram(start, "*")
    return f"(;GM[Othello]PC[Outflank]PB[Black]PW[White]RE[?]TI[{clock}]TY[8]BO[8 {board}]{moves};)"
