"""The heavy pool's bookings, which all replicas share. Amounts are in slots."""

from typing import Literal, NamedTuple

from redis.asyncio import Redis

from outflank_runtime.redis import rates, store

KEYS = [f"heavy:{{h}}:{each}" for each in ("totals", "bookings", "lapses")]
_PARTS = 1_000_000

# A game would begin; its player acts; it is still owed a reply; it has had one; it is over or left.
Action = Literal["begin", "play", "wait", "think", "free", "look"]
# It is `soon` while a place may yet be left by a game that nobody has come to.
Verdict = Literal["booked", "soon", "full", "greedy"]


class Booking(NamedTuple):
    room_id: str = ""
    player_id: str = ""
    level: int = 0
    slots: float = 0
    life_ms: int = 0
    has_socket: bool = False
    address: str = ""


class Standing(NamedTuple):
    verdict: Verdict
    booked: float
    # By those who were lately turned away.
    wished: float


class Ledger:
    def __init__(self, redis: Redis) -> None:
        self._book = store.script(redis, __package__, "book")

    async def enter(self, action: Action, booking: Booking, budget: float) -> Standing:
        address = booking.address and rates.digest(booking.address)
        whose = booking.room_id, booking.player_id, booking.level, address
        what = round(booking.slots * _PARTS), booking.life_ms, int(booking.has_socket)
        verdict, booked, wished = await self._book(
            KEYS, [action, round(budget * _PARTS), *whose, *what]
        )
        return Standing(verdict.decode(), booked / _PARTS, wished / _PARTS)
