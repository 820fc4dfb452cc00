"""What a game's two clocks read."""

from outflank.room.v1.state_pb2 import Game
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK

DAY_MS = 24 * 3600 * 1000


def time_left(game: Game, now: int) -> tuple[int, int] | None:
    """Black's and White's milliseconds, under a clock or days a move."""
    match game.terms.WhichOneof("time_control"):
        case "clock":
            black, white = game.black_bank.left_ms, game.white_bank.left_ms
            runs = not game.too_early
        case "days":
            black = white = game.terms.days.days * DAY_MS
            runs = True
        case _:
            return None
    if not (runs and game.deadline):
        return black, white
    left = max(0, game.deadline - now)
    if game.position.to_move == COLOUR_BLACK:
        return min(black, left), white
    return black, min(white, left)
