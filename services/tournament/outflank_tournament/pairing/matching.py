"""What all systems share: the least total penalty, and who gets which colour."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

import rustworkx

# Black and White, by their numbers. White is BYE for someone who has no opponent.
Pair = tuple[int, int]
BYE = 0


class Question(Protocol):
    """Hashable, and fit to be sent to another process."""

    @property
    def size(self) -> int:
        """About how many pairs must be weighed."""

    def answer(self) -> list[Pair]: ...


class Colours(NamedTuple):
    # Games as Black, less games as White.
    surplus: int = 0
    # 1 for Black, -1 for White, 0 before the first game.
    last: int = 0

    def cost_of(self, colour: int) -> tuple[int, int]:
        """The imbalance that it would leave, and whether it would be the same colour again."""
        return (self.surplus + colour) ** 2, self.last == colour


def colour_cost(black: Colours, white: Colours) -> tuple[int, int]:
    (one, again), (other, also) = black.cost_of(1), white.cost_of(-1)
    return one + other, again + also


def first_is_black(first: Colours, second: Colours) -> bool:
    return colour_cost(first, second) <= colour_cost(second, first)


def cheapest(count: int, penalties: Iterable[tuple[int, int, int]]) -> list[tuple[int, int]]:
    """Pairs as many of `range(count)` as can be, at the least total penalty.

    Only the pairs that are given a penalty may be made. Penalties must fit in 120 bits.
    """
    edges = list(penalties)
    ceiling = 1 + max((penalty for _, _, penalty in edges), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(one, other, ceiling - penalty) for one, other, penalty in edges])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matched)
