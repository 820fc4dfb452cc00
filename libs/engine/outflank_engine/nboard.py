"""The engine's side of the NBoard protocol, version 2, which Reversi programs and GUIs speak."""

import re
import time
from collections.abc import Iterator
from random import Random

from outflank_engine import casual, obf
from outflank_engine.choice import Choice
from outflank_engine.expert import Expert
from outflank_engine.levels import Level
from outflank_engine.rules import Colour, Position, sides

PASS = "PA"


class Session:
    """One conversation with a GUI. Unlike the rules, the protocol counts a pass as a move."""

    def __init__(self, level: Level, seconds: float) -> None:
        self._level = level
        self._seconds = seconds
        self._expert = Expert()
        self._random = Random()
        self._game: tuple[Position, Colour] | None = Position.start(), Colour.BLACK

    def answer(self, line: str) -> Iterator[str]:
        """The replies to one command. The protocol has unknown commands ignored.

        >>> list(Session(Level.EASY, 0.1).answer("ping 7"))
        ['pong 7']
        """
        try:
            match line.split():
                case ["nboard", *_]:
                    yield f"set myname Outflank-{self._level}"
                case ["ping", *token]:
                    yield " ".join(["pong", *token])
                case ["learn"]:
                    yield "learned"
                case ["set", "game", *_]:
                    # After a refusal, playing on in the previous game would look like an answer.
                    self._game = None
                    self._game = _read_game(line)
                case ["move", move, *_]:
                    self._game = _after(*self._current(), move)
                case ["go"]:
                    yield from self._go(*self._current())
                case ["hint", count] if count.isdecimal():
                    yield from self._hint(*self._current(), int(count))
        except ValueError as refusal:
            yield f"status Refused: {refusal}"

    def _current(self) -> tuple[Position, Colour]:
        if self._game is None:
            raise ValueError("No game is set.")
        return self._game

    def _go(self, position: Position, turn: Colour) -> Iterator[str]:
        if position.to_move is not turn:
            yield f"=== {PASS}"
            return
        started = time.perf_counter()
        if self._level is Level.EXPERT:
            choice = self._expert.play(position, self._seconds, self._random)
        else:
            choice = casual.choose(*sides(position), self._level, self._random)
        seconds = time.perf_counter() - started
        score = "" if choice.score is None else f"{choice.score:.2f}"
        yield f"nodestats {choice.nodes} {seconds:.3f}"
        yield f"=== {choice.square.upper()}/{score}/{seconds:.3f}"

    def _hint(self, position: Position, turn: Colour, count: int) -> Iterator[str]:
        if position.to_move is not None:
            passing = position.to_move is not turn
            every_move = count > 1 and not passing
            for choice in self._expert.think(
                position, every_move=every_move, seconds=self._seconds
            )[:count]:
                yield _search_line(choice, passing)
        yield "status"


def _search_line(choice: Choice, passing: bool) -> str:
    score = choice.score or 0.0
    move, score = (PASS, 0 - score) if passing else (choice.square.upper(), score)
    return f"search {move} {score:.2f} 0 {'100%' if choice.exact else choice.depth}"


def _after(position: Position, turn: Colour, move: str) -> tuple[Position, Colour]:
    square = move.partition("/")[0].strip()
    if square.upper() in (PASS, "PASS"):
        if position.to_move is turn:
            raise ValueError(f"{turn.title()} has a move, and may not pass.")
        return position, turn.opponent
    played = position.play(square)
    return played.position, played.colour.opponent


def _read_game(ggf: str) -> tuple[Position, Colour]:
    tags = re.findall(r"(?<![A-Z])([A-Z]+)\[([^][]*)\]", ggf)
    board = dict(tags).get("BO", "").strip()
    if not board.startswith("8"):
        raise ValueError("The game has no 8 by 8 starting board (BO).")
    game = obf.read(board[1:])
    for number, move in enumerate((text for tag, text in tags if tag in ("B", "W")), 1):
        try:
            game = _after(*game, move)
        except ValueError as refusal:
            raise ValueError(f"Move {number}: {refusal}") from None
    return game
