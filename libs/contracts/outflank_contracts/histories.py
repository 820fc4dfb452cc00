"""What profile and the archive agree on about a player's history."""

from outflank.player.v1.player_pb2 import Reward
from outflank.profile.v1.record_pb2 import GameRecord

PAGE = 20


def rewards_in(game: GameRecord) -> dict[str, Reward]:
    """By the id of each player whose history it is in."""
    return {each.player.id: each.reward for each in game.contestants if each.HasField("reward")}


def add_reward(game: GameRecord, player_id: str, reward: Reward) -> None:
    """On one screen a player has two places, and the first holds it."""
    place = next(each for each in game.contestants if each.player.id == player_id)
    place.reward.CopyFrom(reward)
