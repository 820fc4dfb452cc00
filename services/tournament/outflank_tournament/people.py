"""Who a report's players are now. They may have been renamed or deleted since they entered."""

from collections.abc import Iterable
from contextlib import suppress

from cachetools import TTLCache
from grpc.aio import AioRpcError

from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.account_pb2 import PlayerChanged
from outflank.profile.v1.profile_pb2 import GetPlayersRequest
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.tournament.v1.state_pb2 import NAMING_ALONE, NAMING_OWN
from outflank.tournament.v1.tournament_pb2 import Report
from outflank_contracts import pools
from outflank_contracts.terms import terms_in

FRESH_SECONDS = 20
PATIENCE_SECONDS = 2


class People:
    def __init__(self, profiles: ProfileServiceStub) -> None:
        self._profiles = profiles
        # By pool and id. One who is deleted or banned has no name.
        self._known: TTLCache[tuple[str, str], Player] = TTLCache(50_000, FRESH_SECONDS)

    async def name(self, report: Report) -> Report:
        """While the profile service is away, they have the names that they entered with."""
        director, pool = (
            report.summary.director,
            pools.nearest(terms_in(report.summary.rules.terms)),
        )
        entered = (each.entrant.player_id for each in report.entrants.values())
        players = await self._find(pool, filter(None, (director, *entered)))
        for standing in report.entrants.values():
            entrant = standing.entrant
            if (player := players.get(entrant.player_id)) is None:
                continue
            if player.name:
                standing.player.CopyFrom(player)
                entrant.guest, entrant.bot = player.guest, player.bot
            else:
                entrant.player_id = ""
            is_erased = not (player.name or entrant.naming == NAMING_ALONE)
            if entrant.naming == NAMING_OWN or player.muted or is_erased:
                entrant.name = player.name
        if director in players:
            report.director.CopyFrom(players[director])
        return report

    def on_player_changed(self, payload: bytes) -> None:
        if player_id := PlayerChanged.FromString(payload).player_id:
            for pool in pools.POOLS:
                self._known.pop((pool, player_id), None)
        else:
            self._known.clear()

    async def _find(self, pool: str, player_ids: Iterable[str]) -> dict[str, Player]:
        known = {each: self._known.get((pool, each)) for each in player_ids}
        found = {each: player for each, player in known.items() if player}
        if missing := known.keys() - found.keys():
            with suppress(AioRpcError):
                request = GetPlayersRequest(player_ids=missing, pool=pool)
                answer = await self._profiles.GetPlayers(request, timeout=PATIENCE_SECONDS)
                fresh = {each: Player(id=each) for each in missing}
                fresh.update((each.id, each) for each in answer.players)
                self._known.update(((pool, each), player) for each, player in fresh.items())
                found |= fresh
        return found
