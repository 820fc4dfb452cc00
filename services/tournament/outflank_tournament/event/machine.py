"""A tournament's logic as one pure function: (tournament, happening, facts) → tournament."""

from collections.abc import Set
from dataclasses import dataclass

from outflank.tournament.v1.state_pb2 import Rules, Tournament
from outflank.tournament.v1.tournament_pb2 import OrderRequest, RetitleRequest
from outflank_tournament.event import arenas, course, orders, results, rules
from outflank_tournament.event.facts import Facts
from outflank_tournament.event.results import News


@dataclass(frozen=True)
class Creation:
    rules: Rules
    director: str = ""


@dataclass(frozen=True)
class Tick:
    # For an arena: the ids of free players who are in no other game, and when that was so.
    available: Set[str] = frozenset()
    asked_at: int = 0


@dataclass(frozen=True)
class Archived:
    version: int


Happening = Creation | OrderRequest | RetitleRequest | Tick | News | Archived


def step(before: Tournament, happening: Happening, facts: Facts) -> Tournament:
    """At a later version, if anything changed. A refusal changes nothing."""
    event, now = Tournament(), facts.now
    event.CopyFrom(before)
    course.follow(event, now)
    match happening:
        case Creation() if not before.version:
            rules.create(event, happening.rules, happening.director, now)
        case OrderRequest():
            orders.obey(event, happening, facts)
        case RetitleRequest():
            orders.retitle(event, happening)
        case News():
            results.hear(event, happening, facts)
        case Tick():
            course.go_on(event, facts)
            if arenas.is_pairing(event, now):
                arenas.pair(event, happening.available, happening.asked_at, facts)
    course.follow(event, now, happening.complete_at if isinstance(happening, News) else 0)
    if event != before:
        # By the clock, so that none is used again if Redis loses some.
        event.version, event.times.changed_at = max(before.version + 1, now), now
    if isinstance(happening, Archived):
        event.archived_version = happening.version
    return event
