"""Which games and which moves say something about engine use, and what they say."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from statistics import quantiles
from typing import NamedTuple

from outflank.profile.v1.record_pb2 import GameRecord
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_contracts import squares
from outflank_contracts.modes import terms_of_record
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import terms_in
from outflank_engine import Position
from outflank_engine.learning import symmetry
from outflank_engine.records import Record
from outflank_engine.sounding import Sounding

# Strong players know the moves before these by heart, and can count out the ones after.
NUMBERS = range(21, 54)
# In discs. Beyond this lead the game is decided, and below this risk the move plays itself.
MOST_LEAD, LEAST_RISK = 32, 0.25
LEAST_TIMED_MOVES = 12
# A shorter time says more about the connection than about the player.
LEAST_MS = 200


class Decision(NamedTuple):
    """A move on which the player could have gone wrong."""

    # A digest, the same in every symmetry.
    position: int
    loss: float
    risk: float


class Showing(NamedTuple):
    """Of one player in one game."""

    game_id: str
    decisions: Sequence[Decision]
    time_spread: float | None


def is_screened(game: GameRecord) -> bool:
    """A live game between two people, for rating or in a tournament, that got past the opening.

    With days for a move and a board to try things on, an honest player can match an engine.
    """
    try:
        terms = terms_in(terms_of_record(game))
    except Refused:
        return False
    is_at_stake = (terms.rated or terms.is_binding) and not terms.is_from_chosen_position
    is_of_two_people = [each.player.bot for each in game.contestants] == [False, False]
    is_long = len(game.transcript) // 2 >= NUMBERS.start
    return terms.is_live and is_at_stake and is_of_two_people and is_long


def to_sound(game: GameRecord) -> list[int]:
    """The numbers of the moves in which either player had a choice."""
    played = _played(game)
    return [number for number, before, _ in played if number in NUMBERS and before.legal_moves[1:]]


def showing_of(game: GameRecord, colour: int, soundings: Mapping[int, Sounding]) -> Showing:
    side = "black" if colour == COLOUR_BLACK else "white"
    own = [(number, before, ms) for number, before, ms in _played(game) if before.to_move == side]
    decisions = [
        Decision(_digest(before), found.loss, found.risk)
        for number, before, _ in own
        if number in NUMBERS
        and (found := soundings.get(number))
        and abs(found.lead) <= MOST_LEAD
        and found.risk >= LEAST_RISK
    ]
    return Showing(game.id, decisions, spread_of([ms for *_, ms in own if ms is not None]))


def spread_of(times_ms: Sequence[float]) -> float | None:
    """How many times longer the slow moves took than the quick ones: the quartiles' ratio.

    >>> spread_of([1000, 2000, 6000] * 4)
    6.0
    """
    if len(times_ms) < LEAST_TIMED_MOVES:
        return None
    quick, _, slow = quantiles([max(each, LEAST_MS) for each in times_ms])
    return slow / quick


def _played(game: GameRecord) -> Iterator[tuple[int, Position, int | None]]:
    """Each move that was neither given nor automatic: its number, its position and its time."""
    given = len(game.terms.given.moves) // 2
    positions = Record(tuple(squares.split(game.transcript))).positions()
    for at, before in enumerate(positions[given:-1]):
        if (number := given + at + 1) not in game.automatic:
            yield number, before, game.move_ms[at] if game.move_ms else None


def _digest(position: Position) -> int:
    folded = symmetry.folded(position)
    return zlib.crc32(folded.black.to_bytes(8) + folded.white.to_bytes(8))
