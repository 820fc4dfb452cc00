"""Says what is worse about one move than another, if the best play after each bears it out.

It is never told which the engine prefers, so it can be tested by changing the two round.
"""

from dataclasses import dataclass

from outflank_engine.analyst import Analyst
from outflank_engine.expert import EXACT_EMPTIES
from outflank_engine.learning import balance, facts, ideas
from outflank_engine.learning.ideas import Claim, Idea, Kind
from outflank_engine.learning.lines import Line
from outflank_engine.rules import Move

# A solved ending is played out. Any other line has this many moves.
LENGTH = 10
NODES = 250_000
# The least that the lines must say against a move in all, and that one idea must, as log odds.
CLEAR, TELLING = 0.65, 0.25
# These are often a price worth paying, so they are blamed only where the lines leave no doubt.
LEAST_FOR = {
    Kind.BESIDE_CORNER: 1.4,
    Kind.DIAGONAL: 1.9,
    Kind.PARITY: 1.2,
    Kind.SWINDLE: 1.4,
    Kind.UNBALANCED_EDGE: 2.0,
    Kind.WEDGE: 1.4,
}
MOST_REASONS = 3
# No more than one of each is said.
_ALIKE = (
    {Kind.GIVES_CORNER, Kind.MISSES_CORNER},
    {Kind.SAFE_MOVES, Kind.MOBILITY},
    {Kind.MUST_PASS, Kind.MISSES_PASS},
    {Kind.SWINDLE, Kind.PARITY, Kind.CLOSED_REGION},
)


@dataclass(frozen=True, slots=True)
class Explanation:
    played: Line
    instead: Line
    # The plainest first.
    reasons: dict[Kind, Claim]


def explain(analyst: Analyst, played: Move, instead: Move) -> Explanation:
    lines = line_after(analyst, played), line_after(analyst, instead)
    return Explanation(*lines, reasons(*lines))


def line_after(analyst: Analyst, move: Move) -> Line:
    analyst.forget()
    return Line(analyst.line(move, length_after(move), NODES))


def length_after(move: Move) -> int:
    return EXACT_EMPTIES if facts.empties(move.position) < EXACT_EMPTIES else LENGTH


def reasons(played: Line, instead: Line) -> dict[Kind, Claim]:
    if wipeout := ideas.wipeout(played, instead):
        return {Kind.WIPEOUT: wipeout}
    costs = balance.costs(played, instead)
    if ideas.wipeout(instead, played) or (total := sum(costs.values())) < CLEAR:
        return {}

    def cost(idea: Idea) -> float:
        return sum(costs[each] for each in idea.aspects)

    def ranked(some: tuple[Idea, ...]) -> list[Idea]:
        allowed = (it for it in some if total >= LEAST_FOR.get(it.kind, CLEAR))
        return sorted((it for it in allowed if cost(it) >= TELLING), key=lambda it: -cost(it))

    found: dict[Kind, Claim] = {}
    # Two events at most, so that the weightiest count is never crowded out.
    for some, most in ((ideas.EVENTS, MOST_REASONS - 1), (ideas.COUNTS, MOST_REASONS)):
        for idea in ranked(some):
            is_said = any(idea.kind in alike and alike & found.keys() for alike in _ALIKE)
            if len(found) < most and not is_said and (claim := idea.find(played, instead)):
                found[idea.kind] = claim
    return found
