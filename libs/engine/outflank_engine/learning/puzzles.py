"""Endings in which exactly one move wins, or exactly one move saves the draw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import resources
from random import Random

from outflank_engine import obf
from outflank_engine.learning import facts
from outflank_engine.levels import Level
from outflank_engine.records import Record, fields
from outflank_engine.rules import Colour, Position
from outflank_engine.searcher import Searcher

MOST_EMPTIES = 14
# A smaller puzzle is worth setting only to the player who lost a game by it.
FEWEST_EMPTIES, FEWEST_CHOICES = 5, 3


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    solution: str
    score: int
    difficulty: Difficulty

    @property
    def is_slight(self) -> bool:
        choices = len(self.position.legal_moves)
        return facts.empties(self.position) < FEWEST_EMPTIES or choices < FEWEST_CHOICES

    def __str__(self) -> str:
        """A line of OBF, so that `outflank engine solve` can check it."""
        answer = f"{self.solution.upper()}:{self.score:+d}"
        return f"{fields.diagram(self.position, 'X')}; {answer}; {self.difficulty}"


@dataclass(frozen=True, slots=True)
class Attempt:
    is_right: bool
    # After a right move, the perfect replies. After a wrong one, perfect play to the end.
    line: tuple[str, ...]
    # The solver's final lead after the move, with perfect play.
    score: int
    # The line ends the game.
    is_over: bool


def parse(line: str) -> Puzzle:
    _, answer, difficulty = line.split("; ")
    square, score = answer.lower().split(":")
    return Puzzle(obf.read(line)[0], square, int(score), Difficulty(difficulty))


@cache
def shipped() -> tuple[Puzzle, ...]:
    text = resources.files(__package__).joinpath("puzzles.obf").read_text("utf-8")
    return tuple(map(parse, text.splitlines()))


def at(searcher: Searcher, position: Position) -> Puzzle | None:
    """The puzzle that this position is, if it is one."""
    empties, choices = facts.empties(position), len(position.legal_moves)
    if empties > MOST_EMPTIES or choices < 2:
        return None
    best, second, *_ = _solve(searcher, position)
    if best[1] < 0 or facts.outcome(second[1]) == facts.outcome(best[1]):
        return None
    # It is harder the further there is to count, the more moves there are to count from, and the
    # less natural the answer is to a player who looks only two moves ahead.
    misses = sum(
        searcher.choose(position, Level.NORMAL, seed=n).square != best[0] for n in range(4)
    )
    effort = empties + choices + misses
    grade = (
        Difficulty.EASY if effort <= 13 else Difficulty.MEDIUM if effort <= 19 else Difficulty.HARD
    )
    return Puzzle(position, *best, grade)


def missed(searcher: Searcher, game: Record, is_black: bool) -> tuple[int, Puzzle] | None:
    """The last puzzle that one side got wrong, with its move's number. Slight ones come second."""
    position, found = game.start, []
    for number, move in enumerate(game.replay(), 1):
        is_own = number > game.given and (move.colour == "black") == is_black
        puzzle = at(searcher, position) if is_own else None
        if puzzle and puzzle.solution != move.square:
            found.append((number, puzzle))
        position = move.position
    return max(found, key=lambda each: (not each[1].is_slight, each[0]), default=None)


def attempt(searcher: Searcher, start: Position, moves: Sequence[str]) -> Attempt:
    """Judge the last of `moves`, which is the solver's. Any move that keeps the result is right."""
    *earlier, square = moves
    position = Record(tuple(earlier), start).end
    after = position.play(square).position
    if position.to_move is not start.to_move:
        raise ValueError("The last move must be the solver's own.")
    score = dict(_solve(searcher, position))[square.lower()]
    is_right = facts.outcome(score) >= facts.outcome(_solve(searcher, start)[0][1])
    line = _perfect_play(searcher, after, until=start.to_move if is_right else None)
    return Attempt(is_right, line, score, Record(line, after).end.to_move is None)


def solution(searcher: Searcher, start: Position) -> tuple[tuple[str, ...], int]:
    """Perfect play by both sides to the end, and the solver's final lead."""
    return _perfect_play(searcher, start, until=None), _solve(searcher, start)[0][1]


def mine(seed: int) -> Iterator[Puzzle]:
    """Without end, one from each of the engine's own games that has one; the grades take turns."""
    random, searcher, seen = Random(seed), Searcher(), set()
    while True:
        for wanted in Difficulty:
            while not (found := _from_a_game(searcher, random, wanted)) or found.position in seen:
                pass
            seen.add(found.position)
            yield found


def _from_a_game(searcher: Searcher, random: Random, wanted: Difficulty) -> Puzzle | None:
    # Two equal players who make human mistakes reach close, natural endings.
    position, endings = Position.start(), []
    while position.to_move:
        endings += [position] if facts.empties(position) <= MOST_EMPTIES else []
        level = Level.NORMAL if facts.empties(position) > MOST_EMPTIES else Level.HARD
        square = searcher.choose(position, level, seed=random.getrandbits(64)).square
        position = position.play(square).position
    if abs(position.black.bit_count() - position.white.bit_count()) > 20:
        return None
    random.shuffle(endings)
    puzzles = filter(None, (at(searcher, each) for each in endings))
    fitting = (each for each in puzzles if each.difficulty is wanted and not each.is_slight)
    return next(fitting, None)


def _perfect_play(searcher: Searcher, position: Position, until: Colour | None) -> tuple[str, ...]:
    """To the end of the game, or up to the next turn of `until`."""
    line = []
    while position.to_move not in (None, until):
        line.append(_solve(searcher, position)[0][0])
        position = position.play(line[-1]).position
    return tuple(line)


def _solve(searcher: Searcher, position: Position) -> list[tuple[str, int]]:
    """Each move's exact score, the best first and equals in board order."""
    scores = {each.square: round(each.score or 0) for each in searcher.values(position, seconds=0)}
    return sorted(
        ((each, scores[each]) for each in position.legal_moves), key=lambda each: -each[1]
    )
