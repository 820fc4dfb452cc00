"""The six computer levels."""

from enum import StrEnum


class Level(StrEnum):
    """How well the computer plays, weakest first."""

    BEGINNER = "beginner"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"
    MASTER = "master"
