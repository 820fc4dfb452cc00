"""Finds puzzles in the engine's own games."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from outflank_engine.learning import coach, facts, puzzles
from outflank_engine.learning.ideas import THEMES
from outflank_engine.learning.puzzles import MOST_EMPTIES, Difficulty, Puzzle
from outflank_engine.levels import Level
from outflank_engine.rules import Position
from outflank_engine.searcher import Searcher

MIDGAME_EMPTIES = range(24, 45)
# The answer in a midgame is this much better than any other move, by each of these searches.
GAP_DISCS = 10
SEARCHES = 20_000, 300_000, 6_000_000


def endings(seed: int) -> Iterator[Puzzle]:
    """Without end, one from each game that has one. The grades take turns."""
    random, searcher, seen = Random(seed), Searcher(), set()
    while True:
        for wanted in Difficulty:
            while not (found := _ending(searcher, random, wanted)) or found.position in seen:
                pass
            seen.add(found.position)
            yield with_themes(searcher, found)


def midgames(seed: int) -> Iterator[Puzzle]:
    """Without end, one from each game that has one which the coach can explain."""
    random, searcher = Random(seed), Searcher()
    while True:
        positions = _game(searcher, random, lambda empties: random.choice(_PLAYERS))
        fitting = [each for each in positions if facts.empties(each) in MIDGAME_EMPTIES]
        random.shuffle(fitting)
        found = filter(None, (_midgame(searcher, each) for each in fitting))
        explained = (with_themes(searcher, each) for each in found)
        if puzzle := next((each for each in explained if each.themes), None):
            yield puzzle


def with_themes(searcher: Searcher, puzzle: Puzzle) -> Puzzle:
    """Those of the coach's reasons against the second-best move."""
    position, analyst = puzzle.position, searcher.analyst()
    _, lure, *_ = (*puzzle.scores, None)
    lure = lure or searcher.values(position, seconds=0)[1].square
    found = coach.explain(analyst, position.play(lure), position.play(puzzle.solution))
    return replace(puzzle, themes=tuple(dict.fromkeys(THEMES[kind] for kind in found.reasons)))


_PLAYERS = Level.NORMAL, Level.HARD


def _ending(searcher: Searcher, random: Random, wanted: Difficulty) -> Puzzle | None:
    # Two equal players who make human mistakes reach close, natural endings.
    *positions, end = _game(searcher, random, lambda empties: _PLAYERS[empties <= MOST_EMPTIES])
    if abs(end.black.bit_count() - end.white.bit_count()) > 20:
        return None
    late = [each for each in positions if facts.empties(each) <= MOST_EMPTIES]
    random.shuffle(late)
    found = filter(None, (puzzles.at(searcher, each) for each in late))
    return next((it for it in found if it.difficulty is wanted and not it.is_slight), None)


def _midgame(searcher: Searcher, position: Position) -> Puzzle | None:
    if (choices := len(position.legal_moves)) < 4:
        return None
    analyst, answers = searcher.analyst(), set()
    for nodes in SEARCHES:
        scores = {each.square: round(each.score or 0) for each in analyst.values(position, nodes)}
        best, second, *_ = scores.values()
        answers.add(answer := next(iter(scores)))
        if len(answers) > 1 or best - second < GAP_DISCS or not second < 0 <= best:
            return None
    missed = sum(puzzles.misses(searcher, position, answer, level) for level in _PLAYERS)
    return Puzzle(position, scores, puzzles.rating_for(7 + choices // 2 + 3 * missed // 2))


def _game(searcher: Searcher, random: Random, level_at: Callable[[int], Level]) -> list[Position]:
    positions = [Position.start()]
    while (position := positions[-1]).to_move:
        level = level_at(facts.empties(position))
        square = searcher.choose(position, level, seed=random.getrandbits(64)).square
        positions.append(position.play(square).position)
    return positions
