"""Whether a request is let through to the rules: the limits, and what only others can check."""

from dataclasses import replace

from grpc.aio import AioRpcError
from redis.asyncio import Redis

from outflank.rules.v1.rules_pb2 import SetUpRequest
from outflank.rules.v1.rules_pb2_grpc import RulesServiceStub
from outflank.tournament.v1.state_pb2 import Rules
from outflank.tournament.v1.tournament_pb2 import CreateTournamentRequest, OrderRequest
from outflank_contracts.moderation import require_voice
from outflank_contracts.modes import terms_asked_for
from outflank_contracts.terms import Source, message_of, opening_in, opening_message
from outflank_runtime.redis import restoring
from outflank_runtime.redis.capacity import FOR_ROOMS, Capacity
from outflank_runtime.redis.rates import Limit, Rates
from outflank_runtime.rpc.refusals import refusal_in

MADE_BY_PLAYER = Limit("tournaments", 20, 3600, "new tournaments")
MADE_FROM_ADDRESS = Limit("tournaments-address", 100, 3600, "new tournaments from your network")
ENTRIES = Limit("entries", 60, 600, "entries and withdrawals")
DRAWS = Limit("draws", 100, 600, "pairings")


class Admission:
    def __init__(self, redis: Redis, capacity: Capacity, openings: RulesServiceStub) -> None:
        self._redis = redis
        self._rates = Rates(redis)
        self._capacity = capacity
        self._openings = openings

    async def rules_of(self, request: CreateTournamentRequest) -> Rules:
        require_voice(request.director)
        await restoring.require_open(self._redis)
        await self._capacity.require_below(FOR_ROOMS, "tournaments")
        terms = terms_asked_for(request.settings, Source.EVENT, request.rated)
        if request.address:
            await self._rates.spend(MADE_BY_PLAYER, request.director.id)
            await self._rates.spend(MADE_FROM_ADDRESS, request.address)
        if terms.is_from_chosen_position:
            try:
                laid = await self._openings.SetUp(
                    SetUpRequest(opening=opening_message(terms.given))
                )
            except AioRpcError as error:
                raise refusal_in(error) from None
            terms = replace(terms, opening=opening_in(laid.opening))
        request.rules.terms.CopyFrom(message_of(terms))
        return request.rules

    async def admit(self, order: OrderRequest) -> None:
        await restoring.require_open(self._redis)
        kind = order.WhichOneof("kind")
        if not order.address:
            return
        if kind == "join" or (kind == "withdraw" and not order.withdraw.HasField("entrant")):
            await self._rates.spend(ENTRIES, order.player.id)
        elif kind in ("start", "pair", "begin_round"):
            await self._rates.spend(DRAWS, order.player.id)
