"""The engine's side of the NBoard protocol, version 2, which Reversi programs and GUIs speak."""

import math
import time
from collections.abc import Iterator
from random import Random

from outflank_engine import casual, strong
from outflank_engine.choice import Choice
from outflank_engine.expert import FLOOR_DEPTH, Expert
from outflank_engine.levels import Level
from outflank_engine.records import ggf
from outflank_engine.records.draft import Draft
from outflank_engine.rules import Colour, Position, final_score, sides

PASS = "PA"
# For a hint, and for each position of an analysis.
STUDY_SECONDS = 1.0


class Session:
    """One conversation with a GUI. Unlike the rules, the protocol counts a pass as a move."""

    def __init__(self, level: Level, seconds: float | None = None, use_book: bool = True) -> None:
        self._level = level
        self._seconds = STUDY_SECONDS if seconds is None else seconds
        self._longest = seconds
        self._use_book = use_book
        self._expert = Expert()
        self._random = Random()
        self._depth = 64
        self._game: Draft | None = Draft()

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
                    self._game = ggf.first_draft(line)
                    self._current()
                case ["set", "depth", depth] if depth.isdecimal():
                    self._depth = min(max(int(depth), FLOOR_DEPTH), 64)
                case ["move", move, *_] if self._game:
                    self._game.add(ggf.move_in(move))
                    self._current()
                case ["go"]:
                    yield from self._go(*self._current())
                case ["hint", count] if count.isdecimal():
                    yield from self._hint(*self._current(), int(count))
                case ["analyze"]:
                    yield from self._analyse(self._good_game())
        except ValueError as refusal:
            yield f"status Refused: {refusal}"

    def _current(self) -> tuple[Position, Colour]:
        """The position and whose turn it is, who may have to pass."""
        game = self._good_game()
        return game.position, game.turn

    def _good_game(self) -> Draft:
        game = self._game
        if game is None:
            raise ValueError("No game is set.")
        if game.fault:
            # After a refusal, playing on from an earlier position would look like an answer.
            self._game = None
            raise ValueError(game.fault.reason)
        return game

    def _go(self, position: Position, turn: Colour) -> Iterator[str]:
        if position.to_move is not turn:
            yield f"=== {PASS}"
            return
        started = time.perf_counter()
        if habits := strong.HABITS.get(self._level):
            limit = min(habits.longest(self._longest), _share_of_clock(self._good_game()))
            choice = strong.choose(
                self._expert,
                position,
                habits,
                limit,
                self._random,
                max_depth=self._depth,
                use_book=self._use_book,
            )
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
                position, every_move=every_move, seconds=self._seconds, max_depth=self._depth
            )[:count]:
                yield _search_line(choice, passing)
        yield "status"

    def _analyse(self, game: Draft) -> Iterator[str]:
        """The value of each position for the side whose turn it is, from the last to the first."""
        for moves_made, (position, turn) in reversed(list(enumerate(game.turns()))):
            if position.to_move is None:
                value = float(final_score(position, turn))
            else:
                (best,) = self._expert.think(position, seconds=self._seconds, max_depth=self._depth)
                value = best.score or 0.0
                value = value if position.to_move is turn else 0 - value
            yield f"analysis {moves_made} {value:.2f}"
        yield "status"


def _share_of_clock(game: Draft) -> float:
    """The most seconds that this move may take: several even shares, as most take far less."""
    if not game.time_control:
        return math.inf
    bank, increment = map(float, game.time_control.split("+"))
    movers = [turn for position, turn in game.turns() if position.to_move is turn]
    own = [made for made, turn in enumerate(movers[: len(game.moves)]) if turn is game.turn]
    left = bank + sum(increment - game.times.get(made, 0) for made in own)
    empties = 64 - (game.position.black | game.position.white).bit_count()
    return max(0, left) / (empties / 6 + 2)


def _search_line(choice: Choice, passing: bool) -> str:
    score = choice.score or 0.0
    move, score = (PASS, 0 - score) if passing else (choice.square.upper(), score)
    return f"search {move} {score:.2f} 0 {'100%' if choice.exact else choice.depth}"
