"""Traditional opening names. A position is known in any orientation and by any move order."""

from collections.abc import Iterable
from functools import cache

from outflank_engine.learning import symmetry
from outflank_engine.rules import Position

LINES = {
    "Perpendicular Opening": "f5d6",
    "Tiger": "f5d6c3d3c4",
    "Aubrey": "f5d6c3d3c4b3",
    "Rose-Bill": "f5d6c3d3c4f4c5b3c2",
    "Tamenori": "f5d6c3d3c4f4c5b3c2e6",
    "Leader's Tiger": "f5d6c3d3c4f4e6",
    "Brightwell": "f5d6c3d3c4f4e3",
    "Stephenson": "f5d6c3d3c4f4f6",
    "Kung": "f5d6c3d3c4f4f6b4",
    "No-Kung": "f5d6c3d3c4f4f6g5",
    "Comp'Oth": "f5d6c3d3c4f4f6f3",
    "Cat": "f5d6c4d3c5",
    "Italian": "f5d6c4d3e6",
    "No-Cat": "f5d6c4g5",
    "Swallow": "f5d6c4g5c6",
    "Horse": "f5d6c5f4d3",
    "Inoue": "f5d6c5f4e3c6e6",
    "Shaman": "f5d6c5f4e3c6f3",
    "Ralle": "f5d6c5f4e3c6d3f3",
    "Rose": "f5d6c5f4e3c6d3f6e6d7",
    "Flat": "f5d6c5f4e3c6d3f6e6d7g4",
    "Greenberg": "f5d6c5f4e3c6d3f6e6d7e7",
    "Diagonal Opening": "f5f6",
    "Wing Variation": "f5f6d3f4",
    "Buffalo": "f5f6e6f4c3",
    "Raccoon Dog": "f5f6e6f4g4",
    "Cow": "f5f6e6f4e3",
    "Chimney": "f5f6e6f4e3d6",
    "Rose-v-Toth": "f5f6e6f4e3c5c4",
    "Tanida": "f5f6e6f4e3c5c4e7",
    "Aircraft": "f5f6e6f4e3c5c4e7g4",
    "Sailboat": "f5f6e6f4e3c5c4e7b5e2",
    "Maruoka": "f5f6e6f4e3c5c4d3f3e2",
    "Bat": "f5f6e6f4e3c5g5",
    "Heath": "f5f6e6f4g5",
    "Heath-Bat": "f5f6e6f4g5e7e3",
    "Heath-Chimney": "f5f6e6f4g5d6",
    "Iwasaki Variation": "f5f6e6f4g5e7d7",
    "Snake": "f5f6e6f4g6",
    "X-square Opening": "f5f6e6f4g7",
    "Rocket": "f5f6e6f4g3",
    "Parallel Opening": "f5f4",
}


def name(positions: Iterable[Position]) -> str | None:
    """The name of the last of a game's positions that has one."""
    names = _names()
    return next((names[each] for each in reversed(list(positions)) if each in names), None)


@cache
def _names() -> dict[Position, str]:
    names: dict[Position, str] = {}
    for opening, line in LINES.items():
        position = Position.start()
        for at in range(0, len(line), 2):
            position = position.play(line[at : at + 2]).position
        names |= dict.fromkeys(symmetry.images(position), opening)
    return names
