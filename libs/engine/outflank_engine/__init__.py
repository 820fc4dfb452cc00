"""The rules of Reversi, and a computer player. Only the names below are public."""

from outflank_engine.choice import Choice
from outflank_engine.errors import (
    Cancelled,
    GameOver,
    IllegalMove,
    ImpossiblePosition,
    NotASquare,
    NothingFlipped,
    SquareOccupied,
)
from outflank_engine.levels import Level
from outflank_engine.rules import Colour, Move, Position
from outflank_engine.searcher import Searcher

__all__ = [
    "Cancelled",
    "Choice",
    "Colour",
    "GameOver",
    "IllegalMove",
    "ImpossiblePosition",
    "Level",
    "Move",
    "NotASquare",
    "NothingFlipped",
    "Position",
    "Searcher",
    "SquareOccupied",
]
