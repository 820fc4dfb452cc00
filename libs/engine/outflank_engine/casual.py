"""Beginner to Hard: a short look ahead, judged by rules of thumb and a little misjudged."""

from dataclasses import dataclass
from random import Random

from outflank_engine import bitboard, native
from outflank_engine.choice import Choice
from outflank_engine.levels import Level


@dataclass(frozen=True, slots=True)
class Habits:
    depth: int  # moves looked ahead, its own included
    attention: float  # the share of turns on which it looks ahead, instead of grabbing discs
    misjudgement: float  # the standard deviation, in discs, of its error about each move
    counts_from: int  # with this many empty squares it counts the ending out


HABITS = {
    Level.EASY: Habits(depth=1, attention=0.25, misjudgement=2.0, counts_from=2),
    Level.NORMAL: Habits(depth=2, attention=0.95, misjudgement=1.5, counts_from=4),
    Level.HARD: Habits(depth=5, attention=1.0, misjudgement=0.6, counts_from=10),
}


def choose(player: int, opponent: int, level: Level, random: Random) -> Choice:
    legal = bitboard.names(bitboard.moves(player, opponent))
    if level == Level.BEGINNER:
        return Choice(random.choice(legal), None, exact=False, depth=0, nodes=0)

    habits = HABITS[level]
    empties = 64 - (player | opponent).bit_count()
    exact = empties <= habits.counts_from
    attentive = exact or random.random() < habits.attention
    depth = empties if exact else habits.depth if attentive else 1
    value = native.builds()[0].casual_value
    looks = {square: value(player, opponent, bitboard.INDEX[square], depth) for square in legal}

    def appeal(square: str) -> float:
        if attentive:
            # Final scores differ by at least two, so a fraction only breaks ties between them.
            error = random.random() if exact else random.gauss(0, habits.misjudgement)
            return looks[square][0] + error
        return _greed(player, opponent, bitboard.INDEX[square]) + random.gauss(0, 1)

    square = max(legal, key=appeal)
    return Choice(square, looks[square][0], exact, depth, sum(nodes for _, nodes in looks.values()))


def _greed(player: int, opponent: int, index: int) -> int:
    """What a newcomer sees in a move: the discs that it flips, and that a corner is good."""
    return bitboard.flips(player, opponent, index).bit_count() + 6 * (index in (0, 7, 56, 63))
