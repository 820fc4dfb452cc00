"""The controller's side of the Go Text Protocol, version 2, as Reversi engines speak it."""

from outflank_cli.bot.turns import Allowance, Turn
from outflank_engine.program import Program, ProgramFailed
from outflank_engine.rules import Colour

RESIGN = "resign"


class Gtp:
    """A running GTP engine. Each `patience` is how many seconds an answer may take."""

    def __init__(self, program: Program, patience: float) -> None:
        """Waits until it is ready."""
        self._program = program
        self._patience = patience
        # The squares that were played on its board. None before its first game.
        self._played: list[str] | None = None
        self._is_for_game: bool | None = None
        self._offer("set_game Othello")  # for engines that know several games
        self._order("boardsize 8")

    def choose(self, turn: Turn, time: Allowance) -> str:
        """A square, if all is well, or RESIGN. Only the usual start can be set up."""
        self._patience, colour = time.patience, turn.position.to_move
        assert colour
        self._catch_up(turn)
        self._tell_time(colour, time)
        square = self._order(f"genmove {colour}").lower()
        self._played = [*(move.square for move in turn.moves), square]
        return square

    def _catch_up(self, turn: Turn) -> None:
        played, squares = self._played, [move.square for move in turn.moves]
        if played is None or played != squares[: len(played)]:
            self._order("clear_board")
            played, self._is_for_game = [], None
        for made, move in enumerate(turn.moves, 1):
            if made > len(played):
                self._order(f"play {move.colour} {move.square}")
            if made >= len(played) and move.passed:
                # Some engines need to be told. Others pass by themselves, and refuse it.
                self._offer(f"play {move.colour.opponent} pass")

    def _tell_time(self, colour: Colour, time: Allowance) -> None:
        """A bank is main time. Time for one move is a period of byo-yomi for one stone."""
        if time.is_for_game != self._is_for_game:
            self._is_for_game = time.is_for_game
            settings = f"{time.seconds} 0 0" if time.is_for_game else f"0 {time.seconds} 1"
            self._offer(f"time_settings {settings}")
        self._offer(f"time_left {colour} {time.seconds} {0 if time.is_for_game else 1}")

    def _order(self, command: str) -> str:
        answer = self._offer(command)
        if answer.startswith("?"):
            raise ProgramFailed(f"The engine refused {command!r}: {answer[1:].strip()}.")
        return answer[1:].strip()

    def _offer(self, command: str) -> str:
        """The first line of its answer, which may be a refusal."""
        self._program.send(command)
        return self._program.expect("=", "?", patience=self._patience)
