"""Asking the profile service for a player's games."""

from calendar import timegm
from datetime import date

from outflank.profile.v1 import profile_pb2 as pb
from outflank_contracts.banks import DAY_MS
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Services
from outflank_gateway.games import schema
from outflank_gateway.wire.enums import COLOUR, OUTCOME


def query_of(player_id: str, wanted: schema.Filter) -> pb.ListGamesRequest:
    since, until = _instant(wanted.since, 0), _instant(wanted.until, DAY_MS)
    if since is not None and until is not None and until <= since:
        raise Refused(Grounds.INVALID, "malformed", "'until' must not come before 'since'.")
    only = pb.GameFilter(
        opponent_id=wanted.opponent or "",
        outcome=OUTCOME.value(wanted.result),
        colour=COLOUR.value(wanted.colour),
        pool="" if wanted.pool == "none" else wanted.pool,
        since=since,
        until=until,
    )
    return pb.ListGamesRequest(player_id=player_id, filter=only)


async def ask(backend: Services, query: pb.ListGamesRequest) -> pb.ListGamesResponse:
    listed = await backend.profiles.ListGames(query)
    is_plain = not (query.filter.ListFields() or query.HasField("after") or query.size)
    if not (is_plain or listed.HasField("has_more")):
        raise Refused.unavailable()  # the last release's replica answered another question
    return listed


def bookmark_after(listed: pb.ListGamesResponse) -> pb.Bookmark | None:
    if not (listed.has_more and listed.games):
        return None
    last = listed.games[-1].game
    return pb.Bookmark(finished_at=last.result.at, game_id=last.id)


def _instant(moment: int | date | None, into_day: int) -> int | None:
    return timegm(moment.timetuple()) * 1000 + into_day if isinstance(moment, date) else moment
