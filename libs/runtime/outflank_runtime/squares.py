"""Sets of squares as the protos carry them: bit 0 is a1, bit 1 is b1, bit 63 is h8."""

from collections.abc import Iterable

_NAMES = tuple(column + row for row in "12345678" for column in "abcdefgh")
_BITS = {name: 1 << index for index, name in enumerate(_NAMES)}


def pack(names: Iterable[str]) -> int:
    return sum(_BITS[name] for name in names)


def unpack(squares: int) -> list[str]:
    return [name for name, bit in _BITS.items() if squares & bit]


def split(transcript: str) -> list[str]:
    return [transcript[at : at + 2] for at in range(0, len(transcript), 2)]


def diagram(black: int, white: int) -> str:
    """64 characters from a1 to h8: `X` for Black, `O` for White, `-` for empty."""
    return "".join(["X" if black & bit else "O" if white & bit else "-" for bit in _BITS.values()])
