"""Keeps what a game showed, and tells the moderators of a player whose games are too good."""

from collections.abc import Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.moderation.v1.state_pb2 import TOPIC_ENGINE, Figure, Report
from outflank.profile.v1.record_pb2 import GameRecord
from outflank_archive.fair_play import suspicion
from outflank_archive.fair_play.showings import showing_of
from outflank_archive.store import departures, reports, screenings
from outflank_contracts import ids
from outflank_contracts.moderation import REPORT_LIFE
from outflank_engine.sounding import Sounding


async def weigh(
    connection: AsyncConnection, game: GameRecord, soundings: Mapping[int, Sounding], now: int
) -> None:
    gone = await departures.deleted(connection, [each.player.id for each in game.contestants])
    for each in game.contestants:
        showing = showing_of(game, each.colour, soundings)
        if showing.decisions and each.player.id not in gone:
            await screenings.keep(connection, each.player.id, game.result.at, showing)
            await _consider(connection, each.player.id, now)


async def _consider(connection: AsyncConnection, player_id: str, now: int) -> None:
    flags = [it for it in await reports.about(connection, player_id) if it.topic == TOPIC_ENGINE]
    # A moderator's decision settles every game before it. By the time that its report is erased,
    # those games are too old to count.
    settled = max((each.closed_at for each in flags if each.closed_by), default=0)
    recent = await screenings.since(connection, player_id, max(settled, now - REPORT_LIFE))
    if evidence := suspicion.suspect(recent):
        new_id = ids.of_key(f"engine {player_id} {settled}")
        report = Report(
            id=next((each.id for each in flags if not each.closed_by), new_id),
            topic=TOPIC_ENGINE,
            player_id=player_id,
            game_ids=evidence.game_ids,
            figures=_figures(evidence),
        )
        await reports.file(connection, report, now)


def _figures(evidence: suspicion.Evidence) -> list[Figure]:
    figures = {
        "decisions": evidence.decisions,
        "loss": evidence.loss,
        "top_loss": evidence.top_loss,
        "record_loss": evidence.top_loss * suspicion.RECORD_LOSS_SHARE,
        "best_share": evidence.best_share,
        "top_best_share": suspicion.TOP_BEST_SHARE,
        "time_spread": evidence.time_spread,
    }
    return [Figure(name=name, value=round(it, 2)) for name, it in figures.items() if it is not None]
