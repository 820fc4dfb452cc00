"""Who may challenge whom, and whether the two can play now."""

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.social_pb2 import TIE_BLOCK, TIE_FOLLOW, CreateChallengeRequest
from outflank_contracts.moderation import require_voice
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.terms import Terms
from outflank_room.game import rebuffs
from outflank_room.pairing.claims import Claims, in_live_game, must_be_free
from outflank_room.social import offers
from outflank_room.social.shelf import Shelf
from outflank_room.store.directory import Directory
from outflank_room.store.ties import Ties
from outflank_runtime.redis.capacity import FOR_ROOMS, Capacity
from outflank_runtime.redis.rates import Limit, Rates

BY_PLAYER = Limit("challenges", 100, 3600, "challenges")
FROM_ADDRESS = Limit("challenges-address", 1200, 3600, "challenges from your network")


class Gate:
    def __init__(
        self,
        shelf: Shelf,
        ties: Ties,
        claims: Claims,
        directory: Directory,
        rates: Rates,
        capacity: Capacity,
    ) -> None:
        self._shelf = shelf
        self._ties = ties
        self._claims = claims
        self._directory = directory
        self._rates = rates
        self._capacity = capacity

    async def admit(self, request: CreateChallengeRequest, terms: Terms) -> None:
        maker = request.maker
        await self._capacity.require_below(FOR_ROOMS, "games")
        if request.HasField("taker"):
            require_voice(maker)
            offers.require_match(terms, maker, request.taker)
            await self._require_welcome(maker, request.taker)
        if terms.is_correspondence:
            await self._directory.require_room_for_correspondence(maker.id)
        elif await self._is_busy(maker, terms):
            raise in_live_game()
        if request.address:
            await self._rates.spend(BY_PLAYER, maker.id)
            await self._rates.spend(FROM_ADDRESS, request.address)

    async def admit_game(self, terms: Terms, maker: Player, taker: Player) -> None:
        await self._capacity.require_below(FOR_ROOMS, "games")
        if await self._ties.has(maker.id, taker.id, TIE_BLOCK):
            raise offers.not_accepting()
        if terms.is_correspondence:
            await self._directory.require_room_for_correspondence(maker.id, taker.id)
        elif await self._is_busy(taker, terms):
            raise in_live_game()
        elif await self._is_busy(maker, terms):
            reason = "The challenger has begun another game."
            raise Refused(Grounds.CONFLICT, "challenge_over", reason)

    async def _require_welcome(self, maker: Player, taker: Player) -> None:
        has, taker_id = self._ties.has, taker.id
        if await has(maker.id, taker_id, TIE_BLOCK):
            reason = "You have blocked this player. Unblock them first."
            raise Refused(Grounds.CONFLICT, "you_block_them", reason)
        door = offers.Door(
            challengers=await self._ties.challengers(taker_id),
            is_blocked=await has(taker_id, maker.id, TIE_BLOCK),
            is_friend=await has(taker_id, maker.id, TIE_FOLLOW)
            and await has(maker.id, taker_id, TIE_FOLLOW),
        )
        offers.require_welcome(door, maker)
        # A bot declines whenever it is busy or the terms don't suit it, and can't be pestered.
        if not taker.bot and await self._shelf.rebuffs(maker.id, taker_id) >= rebuffs.ENOUGH:
            reason = "They have declined two challenges. Let them offer one, or wait an hour."
            raise Refused(Grounds.CONFLICT, "challenges_refused", reason)

    async def _is_busy(self, player: Player, terms: Terms) -> bool:
        if not must_be_free(player, terms):
            return False
        claimed = await self._claims.game_of(player.id, is_live=True)
        return bool(claimed or await self._directory.live_games(player.id))
