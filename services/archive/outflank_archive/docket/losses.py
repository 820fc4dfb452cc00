"""The rating that a player's opponents lost to them, and have not been given back."""

from collections.abc import Iterator

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.docket_pb2 import ListActsRequest
from outflank.moderation.v1.state_pb2 import MEASURE_REFUND, Loss
from outflank.profile.v1.record_pb2 import GameRecord
from outflank_archive.store import acts, games, plays, reports
from outflank_contracts.histories import rewards_in
from outflank_contracts.moderation import MOST_REFUNDED, REFUNDABLE_FOR, stands
from outflank_contracts.modes import pool_of


async def caused_by(connection: AsyncConnection, player_id: str, now: int) -> list[Loss]:
    """The newest first. The reports about a deleted player know their games."""
    game_ids = set(await plays.rated(connection, player_id, MOST_REFUNDED))
    for report in await reports.about(connection, player_id):
        game_ids.update(report.game_ids, report.rated_game_ids)
    refunds = ListActsRequest(player_id=player_id, measure=MEASURE_REFUND)
    earlier, _ = await acts.page(connection, refunds)
    game_ids -= {loss.game_id for act in earlier if stands(act) for loss in act.losses}
    played = (await games.load(connection, game_ids)).values()
    recent = (game for game in played if game.result.at > now - REFUNDABLE_FOR)
    found = (loss for game in recent for loss in _losses_in(game, player_id))
    return sorted(found, key=lambda each: -each.finished_at)


def _losses_in(game: GameRecord, to: str) -> Iterator[Loss]:
    if all(each.player.id != to for each in game.contestants):
        return
    for player_id, reward in rewards_in(game).items():
        if player_id != to and (points := reward.rating.before - reward.rating.after) > 0:
            yield Loss(
                game_id=game.id,
                player_id=player_id,
                pool=pool_of(game),
                points=points,
                finished_at=game.result.at,
            )
