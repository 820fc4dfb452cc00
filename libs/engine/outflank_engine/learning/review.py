"""Judges one move of a game: every legal move's value, and whether it was a real mistake.

A game is judged from its end backwards, and the move that was played is worth exactly what the
next position was found to be worth. So a lead changes only by what a move loses.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from outflank_engine.analyst import Analyst
from outflank_engine.learning import facts, symmetry
from outflank_engine.rules import Position, final_score

Scores = Mapping[str, float]

# A mistake loses four discs, once rounded. An estimate can be out, so it has to say six.
MISTAKE_DISCS = 3.5
ESTIMATED_MISTAKE_DISCS = 5.5

GLANCE_NODES = 200_000
# A move that seems to lose this much is searched again, beside the moves that are near the best.
SUSPECT_DISCS = 3.5
RIVALS, RIVAL_DISCS = 2, 1.5
# The nodes for each of those, and the losses between which the case is still open afterwards.
HEARINGS = ((400_000, (4, 9)), (1_400_000, (0, 0)))
# When the played move turns out to have been misjudged, so were the others, by about this share.
SHARED_ERROR = 0.6


@dataclass(frozen=True, slots=True)
class Verdict:
    # Every legal move's value for the mover, in discs to one decimal, the best first.
    scores: Scores
    exact: bool
    is_mistake: bool

    @property
    def best(self) -> str:
        return next(iter(self.scores))


def judge(analyst: Analyst, before: Position, square: str, sequel: float | None) -> Verdict:
    """`sequel` is the next position's best value, for its mover, if the game went on."""
    values = symmetry.evened(before, analyst.values(before, GLANCE_NODES))
    scores: Scores = {each.square: each.score or 0.0 for each in values}
    if all(each.exact for each in values):
        best, played = max(scores.values()), scores[square]
        is_mistake = best - played >= MISTAKE_DISCS or facts.outcome(best) != facts.outcome(played)
        return Verdict(_ranked(scores, square), True, is_mistake)

    move = before.play(square)
    if move.position.to_move is None:
        worth: float | None = final_score(move.position, move.colour)
    else:
        worth = sequel if sequel is None or move.passed else -sequel
    twins = symmetry.twins(before, square)
    if (
        max(_loss(scores, square), _loss(_in_hindsight(scores, twins, worth), square))
        >= SUSPECT_DISCS
    ):
        scores = _heard(analyst, before, twins, scores)
    is_confirmed = _loss(scores, square) >= ESTIMATED_MISTAKE_DISCS
    scores = _in_hindsight(scores, twins, worth)
    if not is_confirmed:
        most = scores[square] + ESTIMATED_MISTAKE_DISCS - 0.1
        scores = {each: min(score, most) for each, score in scores.items()}
    scores = _ranked(scores, square)
    return Verdict(scores, False, _loss(scores, square) >= ESTIMATED_MISTAKE_DISCS)


def _heard(analyst: Analyst, before: Position, played: list[str], scores: Scores) -> Scores:
    """The played move and its rivals by deeper searches, and the rest in proportion."""
    others = {each: score for each, score in scores.items() if each not in played}
    rivals = _leaders(others)
    deep: dict[str, float] = {}
    for nodes, (least, most) in HEARINGS:
        deep |= {each: analyst.worth(before.play(each), nodes) for each in (played[0], *rivals)}
        rivals = _leaders({each: deep[each] for each in rivals})[:1]
        if not least < deep[rivals[0]] - deep[played[0]] < most:
            break
    best = deep[rivals[0]]
    shift = best - max(others.values())
    # No move that was searched less is put above the one that was searched most.
    rest = {each: min(deep.get(each, score + shift), best - 0.1) for each, score in others.items()}
    return (
        rest
        | dict.fromkeys(symmetry.twins(before, rivals[0]), best)
        | dict.fromkeys(played, deep[played[0]])
    )


def _leaders(scores: Scores) -> list[str]:
    ranked = sorted(scores, key=lambda each: -scores[each])
    return [each for each in ranked[:RIVALS] if scores[each] >= scores[ranked[0]] - RIVAL_DISCS]


def _in_hindsight(scores: Scores, played: list[str], worth: float | None) -> Scores:
    if worth is None:
        return scores
    shift = SHARED_ERROR * (worth - scores[played[0]])
    return {each: score + shift for each, score in scores.items()} | dict.fromkeys(played, worth)


def _loss(scores: Scores, square: str) -> float:
    return round(max(scores.values()) - scores[square], 1)


def _ranked(scores: Scores, played: str) -> Scores:
    """Among equals, the move that was played is the best."""
    shown = {each: round(min(64, max(-64, score)), 1) for each, score in scores.items()}
    return dict(sorted(shown.items(), key=lambda each: (-each[1], each[0] != played)))
