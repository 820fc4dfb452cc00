"""Points, the Brightwell quotient and discs, and the order that they give."""

from dataclasses import dataclass, field
from typing import NamedTuple

from outflank.tournament.v1.state_pb2 import STATUS_PLAYING, Board, Entrant, Tournament
from outflank_contracts.tournament_rules import ALL_DISCS
from outflank_tournament.event import boards
from outflank_tournament.event.boards import DRAW_DISCS
from outflank_tournament.pairing.matching import BYE, Colours

# Six for a whole point.
BRIGHTWELL_PER_HALF = 3
STREAK_AFTER = 2


class Outing(NamedTuple):
    """A board, as one of its players sees it."""

    # From 0. In an arena, 0.
    round: int
    # From 1: in its round, or in the whole of an arena.
    number: int
    board: Board
    is_black: bool
    opponent: int
    # None while it has no result.
    discs: int | None


@dataclass(slots=True)
class Score:
    entrant: Entrant
    outings: list[Outing] = field(default_factory=list)
    # From 1, or 0 for someone who has no game and is not waiting for one.
    place: int = 0
    half_points: int = 0
    brightwell: int = 0
    discs: int = 0
    games: int = 0
    # In an arena, the points of each game.
    sheet: list[int] = field(default_factory=list)
    wins_running: int = 0

    @property
    def colours(self) -> Colours:
        played = [1 if each.is_black else -1 for each in self.outings if each.opponent != BYE]
        return Colours(sum(played), played[-1]) if played else Colours()

    @property
    def is_on_streak(self) -> bool:
        return self.wins_running >= STREAK_AFTER


class Standings:
    def __init__(self, event: Tournament) -> None:
        self._event = event
        self.scores = {each.number: Score(each) for each in event.entrants}
        self._gather()
        is_arena = boards.is_arena(event)
        for score in self.scores.values():
            _add_up(score, is_arena)
        gone = set() if is_arena else {n for n, each in self.scores.items() if self._is_gone(each)}
        self.table = [
            each
            for each in self.scores.values()
            if each.outings or each.entrant.status == STATUS_PLAYING
        ]
        # A round isn't missed until it is over, or a latecomer would lead those who are playing it.
        over = 0 if is_arena else len(event.rounds) - bool(boards.still_open(event))
        for score in self.table:
            missed = over and over - sum(each.round < over for each in score.outings)
            score.brightwell = self._brightwell(score, missed, gone)
        self.table.sort(key=lambda it: (-it.half_points, -it.brightwell, -it.discs, it.entrant.lot))
        for place, score in enumerate(self.table, 1):
            score.place = place

    def _gather(self) -> None:
        scores, is_arena, number = self.scores, boards.is_arena(self._event), 0
        for index, each in enumerate(self._event.rounds):
            at, first = (0, number + 1) if is_arena else (index, 1)
            for number, board in enumerate(each.boards, first):
                if boards.fell_through(self._event, board):
                    continue
                black, white = board.black, board.white
                discs = board.black_discs if board.HasField("black_discs") else None
                scores[black].outings.append(Outing(at, number, board, True, white, discs))
                if white != BYE:
                    rest = None if discs is None else ALL_DISCS - discs
                    scores[white].outings.append(Outing(at, number, board, False, black, rest))

    def _is_gone(self, score: Score) -> bool:
        """Going home after the last round is no withdrawal."""
        event = self._event
        rounds = len(event.rounds) if event.times.closed_at else event.rules.rounds
        played_last = bool(score.outings) and score.outings[-1].round + 1 == rounds
        return score.entrant.status != STATUS_PLAYING and not played_last

    def _brightwell(self, score: Score, missed: int, gone: set[int]) -> int:
        # As if they had drawn with someone who has their own points.
        stand_in = DRAW_DISCS + BRIGHTWELL_PER_HALF * score.half_points
        quotient = missed * stand_in
        for each in score.outings:
            if each.discs is None:
                continue
            if each.opponent == BYE or each.opponent in gone:
                quotient += stand_in
            else:
                opponent = self.scores[each.opponent]
                quotient += each.discs + BRIGHTWELL_PER_HALF * opponent.half_points
        return quotient


def _add_up(score: Score, is_arena: bool) -> None:
    for each in score.outings:
        if (discs := each.discs) is None:
            continue
        halves = (discs > DRAW_DISCS) + (discs >= DRAW_DISCS)
        if is_arena:  # where a win is worth two whole points
            points = halves * (2 if score.is_on_streak else 1)
            score.wins_running = score.wins_running + 1 if discs > DRAW_DISCS else 0
            score.sheet.append(points)
            halves = 2 * points
        score.half_points += halves
        score.discs += discs
        score.games += each.opponent != BYE
