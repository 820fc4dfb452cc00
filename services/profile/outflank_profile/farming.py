"""No farming: games that prove nothing give nothing, though a loss still costs."""

import zlib

from outflank.player.v1 import player_pb2 as pb
from outflank.profile.v1.progress_pb2 import Day
from outflank.room.v1.state_pb2 import Game
from outflank_contracts import ids
from outflank_contracts.terms import Terms
from outflank_profile.weeks import DAY

# In moves of both sides together, without those that were given.
RAISES_RATING_FROM = 10
SHORT_BELOW = 20
SHORT_GAMES_A_DAY = 3
# Two evenings of ten can fall on one day in UTC.
MEETINGS_A_DAY = 20
OPPONENTS_KEPT = 200


def note(today: Day, game: Game, terms: Terms, place: int) -> pb.Withheld.ValueType:
    """Counts the game towards the player's day, and says why it gives nothing, if it doesn't."""
    if terms.is_from_chosen_position:
        return pb.WITHHELD_CHOSEN_POSITION
    # A result that arrives after one from a later day counts towards that.
    if (day := game.result.at // DAY) > today.number:
        today.CopyFrom(Day(number=day))
    own = game.contestants[place].colour
    opponents = [
        zlib.crc32(each.player.id.encode())
        for each in game.contestants
        if each.colour != own and ids.is_id(each.player.id)
    ]
    for each in opponents:
        if each not in today.meetings and len(today.meetings) >= OPPONENTS_KEPT:
            del today.meetings[min(today.meetings, key=today.meetings.__getitem__)]
        today.meetings[each] += 1
    is_short = len(game.plies) < SHORT_BELOW
    today.short_games += is_short
    if is_short and today.short_games > SHORT_GAMES_A_DAY:
        return pb.WITHHELD_SHORT_GAME
    if any(today.meetings.get(each, 0) > MEETINGS_A_DAY for each in opponents):
        return pb.WITHHELD_SAME_OPPONENT
    return pb.WITHHELD_UNSPECIFIED


def is_too_short_to_rate(game: Game) -> bool:
    return len(game.plies) < RAISES_RATING_FROM
