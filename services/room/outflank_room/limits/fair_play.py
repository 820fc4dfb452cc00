"""Who may use the engine: nobody in a live game against people, and nobody all the time."""

from outflank.room.v1 import room_pb2 as pb
from outflank.room.v1.command_pb2 import Command, Hint
from outflank.rules.v1.rules_pb2 import Position
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import own_positions, roster, shelves
from outflank_room.limits.heavy.pool import HeavyPool
from outflank_room.store.directory import Directory
from outflank_room.store.rooms import Rooms
from outflank_runtime.redis.rates import Limit, Rates


def _limits(name: str, count: int, seconds: int, what: str) -> tuple[Limit, Limit]:
    """For a player, and for an address, since guests cost nothing to make."""
    shared = Limit(f"{name}-address", 8 * count, seconds, f"{what} from your network")
    return Limit(name, count, seconds, what), shared


_ANALYSIS = _limits("analysis", 60, 60, "hints and analyses")
_PUZZLES = _limits("puzzle", 120, 60, "puzzle moves")
LIMITS = {
    pb.USE_HINT: _ANALYSIS,
    pb.USE_ANALYSIS: _ANALYSIS,
    pb.USE_DEEP_ANALYSIS: _limits("deeper", 10, 120, "deeper searches"),
    pb.USE_EXPLORER: _limits("explorer", 240, 60, "positions in the explorer"),
    pb.USE_REVIEW: _limits("review", 10, 600, "new reviews"),
    pb.USE_PUZZLE: _PUZZLES,
    pb.USE_PRACTICE: _PUZZLES,
    pb.USE_IMPORT: _limits("import", 20, 60, "imports"),
}
# A shipped puzzle is about its own position, and an import has no values.
_HARMLESS = pb.USE_PUZZLE, pb.USE_IMPORT
_AS_A_HINT = pb.USE_ANALYSIS, pb.USE_DEEP_ANALYSIS, pb.USE_EXPLORER
_GIVING_WAY = pb.USE_REVIEW, pb.USE_DEEP_ANALYSIS


class FairPlay:
    def __init__(self, rooms: Rooms, directory: Directory, rates: Rates, heavy: HeavyPool) -> None:
        self._heavy = heavy
        self._rooms = rooms
        self._directory = directory
        self._rates = rates

    async def allow(self, request: pb.UseEngineRequest) -> list[Position]:
        """The positions from which no line may be shown to this player."""
        if request.is_stored:
            return await self._judge(request)
        if request.use not in LIMITS:
            raise Refused.unavailable()  # it is for a newer replica
        if request.use in _GIVING_WAY:
            self._heavy.require_time_for_study()
        if request.use == pb.USE_REVIEW:
            # A player has few reviews, so one that is refused costs none.
            barred = await self._judge(request)
            await self._spend(request)
            return barred
        await self._spend(request)
        return [] if request.use in _HARMLESS else await self._judge(request)

    async def _spend(self, request: pb.UseEngineRequest) -> None:
        spenders = (request.player.id, request.address)
        for limit, who in zip(LIMITS[request.use], spenders, strict=True):
            await self._rates.spend(limit, who)

    async def _judge(self, request: pb.UseEngineRequest) -> list[Position]:
        player_id = request.player.id
        own = await self._directory.own(player_id)
        playing = [room for room in own if roster.contestant(room, player_id)]
        if any(terms_of(room).bars_engine for room in playing):
            reason = "The engine doesn't help while you are in a live game against people."
            raise Refused(Grounds.FORBIDDEN, "in_live_game", reason)
        slow = [room.game for room in playing if terms_of(room).is_correspondence]
        if any(own_positions.are_on(game, request.line) for game in slow):
            reason = "The engine doesn't help with a position of your own correspondence game."
            raise Refused(Grounds.FORBIDDEN, "own_position", reason)

        at_stake = [room for room in playing if shelves.is_at_stake(room)]
        if request.use not in _AS_A_HINT or not at_stake:
            return [game.position for game in slow if own_positions.is_telling(game.position)]
        if not request.give_up_rewards:
            reason = (
                "Analysis counts as a hint, so your unfinished computer games would earn nothing."
            )
            raise Refused(Grounds.CONFLICT, "counts_as_hint", reason)
        for room in at_stake:
            helped = Command(hint=Hint(given=True))
            act = pb.ActRequest(visitor=pb.Visitor(player=request.player), command=helped)
            await self._rooms.apply(room.id, act)
        return await self._judge(request)  # the directory shows only so many at a time
