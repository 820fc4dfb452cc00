"""Grows an opening book outwards from the best lines. Amounts are in tenths of a disc.

Reaching a position costs what each move on the way loses, and a little for each move. The cheapest
positions outside the book come in next, so sound lines go deep and common slips are covered too.
"""

import heapq
from collections.abc import Callable, Sequence
from functools import cache

from outflank_engine import book, sounding
from outflank_engine.expert import Expert
from outflank_engine.rules import Position

MOVE_COST = 10
LAST_MOVE = 24
# Values are passed back to the start again whenever the book has grown by this share.
GROWTH = 0.05

Search = Callable[[Position], Sequence[int]]


def searching(depth: int = book.DEPTH) -> Search:
    """Each search starts afresh, so every machine makes the same book."""
    expert = Expert()

    def search(page: Position) -> list[int]:
        expert.forget()
        values, (_, folded) = sounding.values(expert, page, depth), book.page_of(page)
        return [round(10 * values[folded.square(square)]) for square in page.legal_moves]

    return search


def grown(pages: book.Pages, most: int, search: Search) -> book.Pages:
    """One round larger, with at most `most` positions."""
    count = min(1 + int(GROWTH * len(pages)), most - len(pages))
    outside = {page: cost for page, cost in _costs(pages).items() if page not in pages}
    chosen = heapq.nsmallest(count, outside, key=lambda it: (outside[it], it.black, it.white))
    return _passed_back({**pages, **{page: search(page) for page in chosen}})


def _costs(pages: book.Pages) -> dict[Position, int]:
    costs = {book.page_of(Position.start())[0]: 0}
    for page in sorted(pages, key=sounding.empties, reverse=True):
        best = max(pages[page])
        for after, value in zip(_following(page), pages[page], strict=True):
            if after:
                cost = costs[page] + MOVE_COST + best - value
                costs[after] = min(cost, costs.get(after, cost))
    return costs


def _passed_back(pages: dict[Position, Sequence[int]]) -> book.Pages:
    """A move that stays in the book is worth what the best reply leaves."""
    for page in sorted(pages, key=sounding.empties):
        moves = zip(_following(page), pages[page], strict=True)
        pages[page] = [-max(pages[to]) if to and to in pages else value for to, value in moves]
    return pages


@cache
def _following(page: Position) -> list[Position | None]:
    """For each legal move. None where the book stops: at a pass, the end, or its last move."""
    moves = map(page.play, page.legal_moves)
    goes_on = 60 - sounding.empties(page) < LAST_MOVE
    return [
        book.page_of(move.position)[0]
        if goes_on and move.position.to_move and not move.passed
        else None
        for move in moves
    ]
