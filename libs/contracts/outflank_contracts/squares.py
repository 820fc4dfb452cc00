"""Sets of squares as the protos carry them: bit 0 is a1, bit 1 is b1, bit 63 is h8."""

import re
from collections.abc import Iterable

_NAMES = tuple(column + row for row in "12345678" for column in "abcdefgh")
_BITS = {name: 1 << index for index, name in enumerate(_NAMES)}
_NUMBERS = {name: index for index, name in enumerate(_NAMES)}
_PAIRS = re.compile("..?", re.DOTALL)
_MARKS = str.maketrans("012", "-XO")


def pack(names: Iterable[str]) -> int:
    return sum(_BITS[name] for name in names)


def unpack(squares: int) -> list[str]:
    names = []
    while lowest := squares & -squares:
        names.append(_NAMES[lowest.bit_length() - 1])
        squares ^= lowest
    return names


def split(transcript: str) -> list[str]:
    return _PAIRS.findall(transcript)


def numbers(transcript: str) -> bytes:
    """A byte for each move."""
    return bytes(map(_NUMBERS.__getitem__, split(transcript)))


def transcript_of(numbers: bytes) -> str:
    return "".join(map(_NAMES.__getitem__, numbers))


def images(squares: int) -> list[int]:
    """Under each of the board's eight symmetries, always in the same order."""
    found = []
    for _ in range(4):
        squares = int.from_bytes(squares.to_bytes(8), "little")  # top to bottom
        found.append(squares)
        bits = f"{squares:064b}"
        squares = int("".join(bits[column::8] for column in range(8)), 2)  # rows to columns
        found.append(squares)
    return found


def diagram(black: int, white: int) -> str:
    """64 characters from a1 to h8: `X` for Black, `O` for White, `-` for empty."""
    # Read as hexadecimal, a binary numeral has a digit for each square, and digits can be added.
    digits = int(f"{black:b}", 16) + 2 * int(f"{white:b}", 16)
    return f"{digits:064x}"[::-1].translate(_MARKS)
