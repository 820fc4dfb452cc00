"""The rules of Reversi, and a computer player. What docs/engine.md shows of them is public."""

from outflank_engine.levels import Level
from outflank_engine.rules import Position
from outflank_engine.searcher import Searcher

__all__ = ["Level", "Position", "Searcher"]
