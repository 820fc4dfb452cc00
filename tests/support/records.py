"""Small game files, made to order."""

import random
import struct

from outflank_engine import Position
from outflank_engine.records import BadRecord, read
from tests.support.data import squares


def games(text, encoding="utf-8"):
    """Each game's transcript, or else why it was refused."""
    found = read(text if isinstance(text, bytes) else text.encode(encoding))
    return [each.reason if isinstance(each, BadRecord) else "".join(each.moves) for each in found]


def random_game(seed, length=60, opening=()):
    choose, position, moves = random.Random(seed).choice, Position.start(), []
    while position.to_move and len(moves) < length:
        is_given = len(moves) < len(opening)
        moves.append(opening[len(moves)] if is_given else choose(position.legal_moves))
        position = position.play(moves[-1]).position
    return moves


def pgn(*pairings, moves="f5 d6 c3"):
    """A game for each pair of names, which an event and a date may follow."""
    tags = ("Black", "White", "Event", "Date")
    return "".join(
        "".join(f'[{tag} "{text}"]\n' for tag, text in zip(tags, each, strict=False))
        + f"{moves} *\n\n"
        for each in pairings
    )


def wthor(*transcripts):
    """Player 1 against player 2 in tournament 0, with 40 discs for Black."""
    codes = [
        [10 * int(each[1]) + ord(each[0]) - 96 for each in squares(one)] for one in transcripts
    ]
    header = struct.pack("<4BIHHB3x", 20, 24, 1, 1, len(codes), 0, 2023, 8)
    return header + b"".join(struct.pack("<3HBx60s", 0, 1, 2, 40, bytes(each)) for each in codes)


def wthor_names(width, *names):
    """A player's name has 20 bytes, and a tournament's 26."""
    header = struct.pack("<4BIHHB3x", 20, 24, 1, 1, 0, len(names), 0, 0)
    return header + b"".join(name.encode("cp1252").ljust(width, b"\0") for name in names)
