"""A GTP engine that plays the first legal square, and must be told of each pass.

It notes each command in its folder's `heard`. Each file there named `N.MISDEED.next` spoils a move.
"""

import sys
import time
from pathlib import Path

from outflank_engine import Position

folder = Path(sys.argv[1])
position, must_pass = Position.start(), False


def play(colour, square):
    global position, must_pass
    if must_pass != (square == "pass") or (colour == position.to_move) == must_pass:
        return "? illegal move"
    if must_pass:
        must_pass = False
    else:
        move = position.play(square)
        position, must_pass = move.position, move.passed
    return "="


def generate(colour):
    for mark in sorted(folder.glob("*.next"))[:1]:
        mark.unlink()
        match mark.suffixes[0]:
            case ".crash":
                sys.exit("out of memory")
            case ".hang":
                while not (folder / "go on").exists():
                    time.sleep(0.02)
            case ".cheat":
                return "= D4"
    square = position.legal_moves[0]
    return f"{play(colour, square)} {square.upper()}"


for line in sys.stdin:
    with (folder / "heard").open("a") as heard:
        heard.write(line)
    print("= thinking aloud", file=sys.stderr)
    match line.split():
        case ["boardsize", "8"] | ["time_settings", _, _, _] | ["time_left", _, _, _]:
            answer = "="
        case ["clear_board"]:
            position, must_pass, answer = Position.start(), False, "="
        case ["play", colour, square]:
            answer = play(colour, square)
        case ["genmove", colour]:
            answer = generate(colour)
        case _:
            answer = "? unknown command"
    print(answer, end="\n\n", flush=True)
