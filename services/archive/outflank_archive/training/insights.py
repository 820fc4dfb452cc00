"""Where a player's discs are lost."""

from collections.abc import Callable, Iterable, Sequence

from outflank.archive.v1.training_pb2 import GetInsightsResponse, Losses
from outflank_archive.training.own_moves import OwnGame, OwnMove
from outflank_engine.learning.ideas import THEMES

# Each has the positions with at least this many empty squares.
PHASES = {"opening": 41, "midgame": 21, "ending": 0}
# Each has the moves that took at least this many seconds.
TIMES = {"over_60": 60, "to_60": 15, "to_15": 5, "to_5": 2, "to_2": 0}
UNEXPLAINED = "unexplained"


def of(games: Sequence[OwnGame]) -> GetInsightsResponse:
    """`games` are the newest first. One with a hint or an undo says little of its player."""
    fair = [each for each in games if not each.game.assisted]
    played = [(each, list(each.moves())) for each in reversed(fair)]

    def by(name_of: Callable[[OwnGame, OwnMove], str | None]) -> dict[str, Losses]:
        groups: dict[str, Losses] = {}
        for own, moves in played:
            seen = set()
            for move in moves:
                if (name := name_of(own, move)) is None:
                    continue
                group = groups.get(name) or groups.setdefault(name, Losses(name=name))
                group.games += name not in seen
                group.moves += 1
                group.mistakes += move.is_mistake
                group.discs += move.loss
                group.at = own.game.result.at
                seen.add(name)
        return groups

    openings = by(lambda own, _: own.review.opening if own.review else None).values()
    return GetInsightsResponse(
        games=by(lambda own, _: own.game.id).values(),
        phases=_in_order(by(lambda _, it: _reached(PHASES, it.review.empties)), PHASES),
        openings=sorted(openings, key=lambda each: -each.games),
        themes=sorted(by(_theme).values(), key=lambda each: -each.discs),
        times=_in_order(by(_time), reversed(TIMES)),
        unreviewed=[each.game.id for each in fair if not each.is_reviewed],
    )


def _theme(_: OwnGame, move: OwnMove) -> str | None:
    return THEMES.get(move.review.advice.cause, UNEXPLAINED) if move.is_mistake else None


def _time(_: OwnGame, move: OwnMove) -> str | None:
    return None if move.ms is None else _reached(TIMES, move.ms / 1000)


def _reached(marks: dict[str, int], figure: float) -> str:
    return next(name for name, least in marks.items() if figure >= least)


def _in_order(groups: dict[str, Losses], names: Iterable[str]) -> list[Losses]:
    return [groups[name] for name in names if name in groups]
