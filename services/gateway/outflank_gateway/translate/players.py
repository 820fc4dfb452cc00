"""Players and what they have earned, from the services to the public."""

from typing import Any

from outflank.player.v1 import player_pb2
from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1 import progress_pb2
from outflank.room.v1 import state_pb2
from outflank_gateway.schema import progress, views
from outflank_gateway.translate.enums import ACHIEVEMENT, COLOUR, LEVEL, MODE, REASON, SLOT

DELETED = "Deleted player"


def player_view(player: player_pb2.Player) -> views.Player:
    return views.Player(id=player.id, name=player.name or DELETED)


def person(player: player_pb2.Player) -> dict[str, Any]:
    """The fields of `views.Person`, for the shapes that extend it."""
    return {
        "id": player.id,
        "name": player.name or DELETED,
        "guest": player.guest,
        "bot": player.bot,
        "deleted": not player.name,
    }


def contestant_view(each: state_pb2.Contestant, forfeits_at: int | None = None) -> views.Contestant:
    return views.Contestant(
        **person(each.player),
        colour=COLOUR.word(each.colour),
        out=REASON.word_or_unknown(each.out),
        forfeits_at=forfeits_at,
        rating=_rating(each.rating) if each.HasField("rating") else None,
        reward=reward_view(each.reward) if each.HasField("reward") else None,
    )


def reward_view(reward: player_pb2.Reward) -> views.Reward:
    change = reward.rating
    rating = views.RatingChange(
        before=change.before, after=change.after, provisional=change.provisional
    )
    return views.Reward(
        experience=reward.experience,
        account_level=reward.account_level or None,
        reversi_level=reward.reversi_level or None,
        achievements=ACHIEVEMENT.known_words(reward.achievements),
        equipment=list(reward.equipment),
        rating=rating if reward.HasField("rating") else None,
    )


def me_view(profile: pb.GetProfileResponse) -> progress.Me:
    return progress.Me(**_progress(profile), equipped=_equipped(profile.equipped))


def profile_view(profile: pb.GetProfileResponse) -> progress.Profile:
    ratings = [progress.RatingPoint(at=each.at, rating=each.rating) for each in profile.ratings]
    return progress.Profile(**_progress(profile), ratings=ratings)


def inventory_view(profile: pb.GetProfileResponse) -> progress.Inventory:
    return progress.Inventory(equipped=_equipped(profile.equipped), unlocked=list(profile.unlocked))


def progression_view(table: pb.GetProgressionResponse) -> progress.Progression:
    return progress.Progression(
        earnings=[
            progress.Earnings(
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
            progress.Item(
                id=item.id,
                slot=SLOT.word(item.slot),
                account_level=item.account_level or None,
                achievement=ACHIEVEMENT.word(item.achievement),
            )
            for item in table.equipment
            if SLOT.knows(item.slot) and ACHIEVEMENT.knows(item.achievement)
        ],
    )


def leaderboard_view(board: pb.GetLeaderboardResponse, of_ratings: bool) -> progress.Leaderboard:
    def place(each: pb.Place) -> progress.Place:
        return progress.Place(
            rank=each.rank,
            player=views.Person(**person(each.player)),
            score=each.score,
            provisional=of_ratings and each.player.rating.provisional,
        )

    me = place(board.viewer) if board.HasField("viewer") else None
    return progress.Leaderboard(places=list(map(place, board.places)), pages=board.pages, me=me)


def _progress(profile: pb.GetProfileResponse) -> dict[str, Any]:
    earned, player = profile.progress, profile.player
    wins = sorted(earned.all_time.computer_wins.items())
    return person(player) | {
        "joined_at": profile.created_at,
        "games_played": earned.games_played,
        "ranked_games": earned.all_time.ranked_games,
        "computer_wins": {LEVEL.word(level): count for level, count in wins if LEVEL.knows(level)},
        "achievements": ACHIEVEMENT.known_words(earned.achievements),
        "account": progress.Standing.model_validate(profile.account, from_attributes=True),
        "reversi": progress.Standing.model_validate(profile.reversi, from_attributes=True),
        "rating": _rating(player.rating) if player.HasField("rating") else None,
    }


def _rating(rating: player_pb2.Rating) -> views.Rating:
    return views.Rating(
        value=round(rating.value), deviation=round(rating.deviation), provisional=rating.provisional
    )


def _equipped(equipped: progress_pb2.Equipped) -> progress.Equipped:
    return progress.Equipped(surface=equipped.surface, stones=equipped.stones)
