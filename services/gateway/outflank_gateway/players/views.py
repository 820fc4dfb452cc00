"""Players and what they have earned, from the services to the public."""

from typing import Any

from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1 import progress_pb2
from outflank_contracts.pools import POOLS
from outflank_gateway.moderation.views import message_view
from outflank_gateway.players import schema
from outflank_gateway.wire.enums import ACHIEVEMENT, LEVEL, MODE, SLOT
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.views import person, rating_view


def me_view(profile: pb.GetProfileResponse) -> schema.Me:
    return schema.Me(
        **_progress(profile),
        equipped=_equipped(profile.equipped),
        moderator=profile.moderator,
        messages=list(map(message_view, profile.letters)),
    )


def profile_view(profile: pb.GetProfileResponse) -> schema.Profile:
    ratings = [schema.RatingPoint(at=each.at, rating=each.rating) for each in profile.ratings]
    return schema.Profile(
        **_progress(profile), ratings=ratings, lacks_ratings=profile.lacks_ratings
    )


def inventory_view(profile: pb.GetProfileResponse) -> schema.Inventory:
    return schema.Inventory(equipped=_equipped(profile.equipped), unlocked=list(profile.unlocked))


def progression_view(table: pb.GetProgressionResponse) -> schema.Progression:
    return schema.Progression(
        earnings=[
            schema.Earnings(
                mode=MODE.word(row.mode),
                level=LEVEL.word(row.level),
                win=row.win,
                draw=row.draw,
                loss=row.loss,
            )
            for row in table.earnings
            if MODE.knows(row.mode) and LEVEL.knows(row.level)
        ],
        achievement_experience=table.achievement_experience,
        levels=list(table.levels),
        equipment=[
            schema.Item(
                id=item.id,
                slot=SLOT.word(item.slot),
                account_level=item.account_level or None,
                achievement=ACHIEVEMENT.word(item.achievement),
            )
            for item in table.equipment
            if SLOT.knows(item.slot) and ACHIEVEMENT.knows(item.achievement)
        ],
    )


def leaderboard_view(board: pb.GetLeaderboardResponse, of_ratings: bool) -> schema.Leaderboard:
    def place(each: pb.Place) -> schema.Place:
        return schema.Place(
            rank=each.rank,
            player=Person(**person(each.player)),
            score=each.score,
            provisional=of_ratings and each.player.rating.provisional,
        )

    me = place(board.viewer) if board.HasField("viewer") else None
    return schema.Leaderboard(places=list(map(place, board.places)), pages=board.pages, me=me)


def _progress(profile: pb.GetProfileResponse) -> dict[str, Any]:
    earned, player = profile.progress, profile.player
    wins = sorted(earned.all_time.computer_wins.items())
    return person(player) | {
        "joined_at": profile.created_at,
        "games_played": earned.games_played,
        "ranked_games": earned.all_time.ranked_games,
        "computer_wins": {LEVEL.word(level): count for level, count in wins if LEVEL.knows(level)},
        "achievements": ACHIEVEMENT.known_words(earned.achievements),
        "account": schema.Standing.model_validate(profile.account, from_attributes=True),
        "reversi": schema.Standing.model_validate(profile.reversi, from_attributes=True),
        "rating": rating_view(player.rating) if player.HasField("rating") else None,
        "pools": {
            each.pool: schema.PoolRating(**dict(rating_view(each.rating)), games=each.games)
            for each in profile.pools
            if each.pool in POOLS and each.HasField("rating")
        },
    }


def _equipped(equipped: progress_pb2.Equipped) -> schema.Equipped:
    return schema.Equipped(surface=equipped.surface, stones=equipped.stones)
