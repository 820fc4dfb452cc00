"""What a finished game earns a player."""

from outflank.profile.v1.profile_pb2 import (
    ACHIEVEMENT_FIRST_FLIP,
    ACHIEVEMENT_FOUR_CORNERS,
    ACHIEVEMENT_OVERWHELMING_WIN,
    Achievement,
    Progress,
)
from outflank.room.v1.state_pb2 import MODE_LOCAL, REASON_BOARD, Game, GameFinished
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_runtime import squares

CORNERS = squares.pack(("a1", "h1", "a8", "h8"))
OVERWHELMING_DISCS = 52
LEAST_MOVES_BY_HAND = 5


def reward(progress: Progress, finished: GameFinished, player_id: str) -> None:
    if finished.mode == MODE_LOCAL:
        return
    game = finished.game
    place = next(n for n, each in enumerate(game.contestants) if each.player.id == player_id)
    progress.games_played += 1
    if _earns(game, place):
        earned = _achievements(game, place)
        progress.achievements.extend([each for each in earned if each not in progress.achievements])


def _earns(game: Game, place: int) -> bool:
    if game.assisted or game.contestants[place].out:
        return False
    by_hand = sum(ply.mover == place and not ply.automatic for ply in game.plies)
    return game.result.reason == REASON_BOARD or by_hand >= LEAST_MOVES_BY_HAND


def _achievements(game: Game, place: int) -> list[Achievement.ValueType]:
    earned = [ACHIEVEMENT_FIRST_FLIP]
    colour = game.contestants[place].colour
    if game.result.reason == REASON_BOARD and game.result.winner == colour:
        discs = game.position.black if colour == COLOUR_BLACK else game.position.white
        if discs & CORNERS == CORNERS:
            earned.append(ACHIEVEMENT_FOUR_CORNERS)
        if discs.bit_count() >= OVERWHELMING_DISCS:
            earned.append(ACHIEVEMENT_OVERWHELMING_WIN)
    return earned
