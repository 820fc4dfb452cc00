"""What a search answers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Choice:
    """A move and what the search thinks of it.

    `score` is the mover's expected final lead in discs, with empty squares given to the winner,
    or None if the move was picked without looking. `exact` says that it is the proven result of
    perfect play. `depth` is in moves, and `nodes` counts the positions of the whole search.
    """

    square: str
    score: float | None
    exact: bool
    depth: int
    nodes: int
