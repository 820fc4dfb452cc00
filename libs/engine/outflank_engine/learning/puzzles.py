"""Positions in which one move works.

In an ending it is the only one that wins, or that saves the draw. In a midgame it is the only one
that doesn't fall behind, and is far better than the rest.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib import resources

from outflank_engine import obf
from outflank_engine.learning import facts
from outflank_engine.learning.ideas import Theme
from outflank_engine.levels import Level
from outflank_engine.records import Record, fields
from outflank_engine.rules import Colour, Position
from outflank_engine.searcher import Searcher

MOST_EMPTIES = 14
# A smaller puzzle is worth setting only to the player who lost a game by it.
FEWEST_EMPTIES, FEWEST_CHOICES = 5, 3
# A puzzle's number is in links, so each file has numbers of its own to grow into.
FIRST_MIDGAME = 10_001
# What is shown after a move in a midgame.
LINE_MOVES, LINE_NODES = 6, 250_000


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def of(cls, rating: float) -> "Difficulty":
        return cls.EASY if rating < 1200 else cls.MEDIUM if rating < 1600 else cls.HARD


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position
    # The solver's final lead after a move, the best first. A midgame has every move's.
    scores: Mapping[str, int]
    # A first guess, which people's attempts correct.
    rating: int
    themes: tuple[Theme, ...] = ()

    @property
    def solution(self) -> str:
        return next(iter(self.scores))

    @property
    def score(self) -> int:
        return self.scores[self.solution]

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(self.rating)

    @property
    def is_midgame(self) -> bool:
        return facts.empties(self.position) > MOST_EMPTIES

    @property
    def is_slight(self) -> bool:
        choices = len(self.position.legal_moves)
        return facts.empties(self.position) < FEWEST_EMPTIES or choices < FEWEST_CHOICES

    @property
    def topics(self) -> tuple[str, ...]:
        return "midgame" if self.is_midgame else "ending", *self.themes

    def __str__(self) -> str:
        """A line of OBF, so that `outflank engine solve` can check it."""
        answers = (f"{square.upper()}:{score:+d}" for square, score in self.scores.items())
        about = " ".join([str(self.rating), *self.themes])
        return "; ".join([fields.diagram(self.position, "X"), *answers, about])


@dataclass(frozen=True, slots=True)
class Attempt:
    is_right: bool
    # After a right move, the perfect replies. After a wrong one, perfect play to the end.
    line: tuple[str, ...]
    # The solver's final lead after the move, with perfect play.
    score: int
    # Nothing is left to play.
    is_over: bool
    # So it was not solved, even if the opponent was then made to give the game back.
    began_wrong: bool = False


def parse(line: str) -> Puzzle:
    _, *answers, about = line.lower().split("; ")
    rating, *themes = about.split()
    scores = {each[:2]: int(each[3:]) for each in answers}
    return Puzzle(obf.read(line)[0], scores, int(rating), tuple(map(Theme, themes)))


@cache
def shipped(file: str = "endings") -> tuple[Puzzle, ...]:
    text = resources.files(__package__).joinpath(f"{file}.obf").read_text("utf-8")
    return tuple(map(parse, text.splitlines()))


@cache
def numbered() -> Mapping[int, Puzzle]:
    return dict(enumerate(shipped(), 1)) | dict(enumerate(shipped("midgames"), FIRST_MIDGAME))


def daily(day: int) -> dict[Difficulty, int]:
    """The numbers of a day's endings. In their file the grades take turns."""
    return {it: (3 * day + at) % len(shipped()) + 1 for at, it in enumerate(Difficulty)}


def at(searcher: Searcher, position: Position) -> Puzzle | None:
    """The ending that this position is, if it is one."""
    empties, choices = facts.empties(position), len(position.legal_moves)
    if empties > MOST_EMPTIES or choices < 2:
        return None
    best, second, *_ = _solve(searcher, position)
    if best[1] < 0 or facts.outcome(second[1]) == facts.outcome(best[1]):
        return None
    # It is harder the further there is to count, the more moves there are to count from, and the
    # less natural the answer is to a player who looks only two moves ahead.
    effort = empties + choices + misses(searcher, position, best[0], Level.NORMAL)
    return Puzzle(position, dict([best]), rating_for(effort))


def misses(searcher: Searcher, position: Position, answer: str, level: Level) -> int:
    """In four tries."""
    return sum(searcher.choose(position, level, seed=n).square != answer for n in range(4))


def rating_for(effort: int) -> int:
    return 300 + 65 * effort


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
    if midgame := _midgames().get(start):
        if earlier:
            raise ValueError("This puzzle takes one move.")
        best_play = searcher.analyst().line(start.play(square), LINE_MOVES, LINE_NODES)
        replies = tuple(move.square for move in best_play[1:])
        return Attempt(square == midgame.solution, replies, midgame.scores[square], True)
    if position.to_move is not start.to_move:
        raise ValueError("The last move must be the solver's own.")
    score = dict(_solve(searcher, position))[square.lower()]
    answer, best = _solve(searcher, start)[0]
    is_right = facts.outcome(score) >= facts.outcome(best)
    line = _perfect_play(searcher, after, until=start.to_move if is_right else None)
    is_over = Record(line, after).end.to_move is None
    return Attempt(is_right, line, score, is_over, moves[0] != answer)


def solution(searcher: Searcher, start: Position) -> tuple[tuple[str, ...], int]:
    """The best play by both sides, and the solver's final lead."""
    if midgame := _midgames().get(start):
        line = attempt(searcher, start, [midgame.solution]).line
        return (midgame.solution, *line), midgame.score
    return _perfect_play(searcher, start, until=None), _solve(searcher, start)[0][1]


@cache
def _midgames() -> Mapping[Position, Puzzle]:
    return {each.position: each for each in shipped("midgames")}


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
