"""A tournament's games, in the room service: it opens them, asks after them and calls them off."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

from grpc.aio import AioRpcError

from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.profile_pb2 import GetGameRequest, GetPlayersRequest
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.room.v1 import room_pb2
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.state_pb2 import REASON_VOID
from outflank.tournament.v1.state_pb2 import NAMING_OWN, Board, Tournament
from outflank_contracts.refusal import Grounds
from outflank_contracts.terms import Event, message_of, terms_in
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.refusals import refusal_in, unless_missing
from outflank_tournament.event import arenas, boards
from outflank_tournament.event.machine import Tick
from outflank_tournament.event.results import Ending, News, ending_of

# Other games' moves share the room service, so it is asked for only this much at once.
AT_ONCE = 3


class Games:
    def __init__(self, rooms: RoomServiceStub, profiles: ProfileServiceStub) -> None:
        self._rooms = rooms
        self._profiles = profiles

    async def tick_for(self, event: Tournament, now: int) -> Tick:
        """With who is free to be paired in an arena. Nobody is given two clocks at once."""
        free = (
            {each.player_id for each in arenas.free(event, now)}
            if boards.is_arena(event)
            else set()
        )
        if len(free) < 2 or event.times.closed_at or event.times.paused_at:
            return Tick()
        if terms_in(event.rules.terms).is_live:
            try:
                busy = await self._rooms.FindPlaying(room_pb2.FindPlayingRequest(player_ids=free))
            except AioRpcError:
                return Tick()  # time must pass all the same
            free -= set(busy.player_ids)
        return Tick(free, now)

    async def open(self, event: Tournament) -> News:
        owed = boards.to_open(event)
        wanted = {
            event.entrants[n - 1].player_id for each in owed for n in (each.black, each.white)
        }
        request = GetPlayersRequest(player_ids=wanted, pool=event.rules.terms.pool)
        players = {each.id: each for each in (await self._profiles.GetPlayers(request)).players}
        opened: dict[str, str] = {}
        busy: set[str] = set()

        async def open_one(board: Board) -> None:
            try:
                if match := _match(event, board, players):
                    opened[board.room_id] = (await self._rooms.CreateMatch(match)).game_id
            except AioRpcError as error:
                if refusal_in(error).code != "in_live_game":
                    raise
                busy.add(board.room_id)

        await _each(owed, open_one)
        return News(opened=opened, busy=busy, gone=wanted - players.keys())

    async def call_off(self, event: Tournament) -> News:
        done: set[str] = set()

        async def stop(board: Board) -> None:
            await self._rooms.CallOffMatch(room_pb2.CallOffMatchRequest(key=board.room_id))
            done.add(board.room_id)

        await _each(boards.to_call_off(event), stop)
        return News(called_off=done)

    async def ask_after(self, event: Tournament, now: int) -> News:
        """For results that the stream has lost, or has yet to bring."""
        ended: dict[str, Ending] = {}
        lost: set[str] = set()

        async def ask(board: Board) -> None:
            request = room_pb2.GetRoomRequest(room_id=board.room_id)
            found = await unless_missing(self._rooms.GetRoom(request))
            if found and not found.room.game.HasField("result"):
                return
            if found and found.room.game.result.reason != REASON_VOID:
                ended[board.room_id] = ending_of(found.room.game)
            elif kept := await unless_missing(
                self._profiles.GetGame(GetGameRequest(game_id=board.game_id))
            ):
                ended[board.room_id] = ending_of(kept.game)
            else:
                lost.add(board.room_id)

        unheard = {each.room_id: each for each in boards.running(event)}
        going_on = await self._rooms.FindRunning(room_pb2.FindRunningRequest(room_ids=unheard))
        is_complete = await _each(map(unheard.__getitem__, unheard.keys() - going_on.room_ids), ask)
        return News(ended=ended, lost=lost, complete_at=now * is_complete)


def _match(
    event: Tournament, board: Board, players: dict[str, Player]
) -> room_pb2.CreateMatchRequest | None:
    """None if either player is gone."""
    both = [event.entrants[number - 1] for number in (board.black, board.white)]
    if any(each.player_id not in players for each in both):
        return None
    black, white = (players[each.player_id] for each in both)
    terms = replace(terms_in(event.rules.terms), event=Event(event.id, event.rules.listed))
    if black.bot != white.bot:  # which is never rated
        terms = replace(terms, rated=False, pool="")
    return room_pb2.CreateMatchRequest(
        key=board.room_id,
        players=(black, white),
        terms=message_of(terms),
        first_is_black=True,
        only_if_free=boards.is_arena(event),
        names={each.player_id: each.name for each in both if each.naming != NAMING_OWN},
    )


async def _each(owed: Iterable[Board], do: Callable[[Board], Awaitable[None]]) -> bool:
    """Whether it was done for all. What an outage leaves undone is still owed."""
    rest = iter(owed)

    async def work() -> bool:
        is_whole = True
        for board in rest:
            try:
                await do(board)
            except AioRpcError as error:
                is_whole, refusal = False, refusal_in(error)
                if refusal.grounds is Grounds.UNAVAILABLE:
                    break
                log.warning("a board was refused", room=board.room_id, reason=refusal.reason)
        return is_whole

    return all(await asyncio.gather(*(work() for _ in range(AT_ONCE))))
