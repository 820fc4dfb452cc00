"""Lines of moves, as the rules service checks them."""

from fastapi import Depends

from outflank.rules.v1.records_pb2 import Record, ReplayRequest, ReplayResponse
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import Address
from outflank_gateway.limits.tallies import Quota

# In one window. Checking a line or writing out a review takes milliseconds on a loop that also
# serves moves, and comes before, or without, any limit of the engine's.
STUDIES_FROM_ADDRESS = Quota("studies-address", 400, "analyses and reviews from your network")


async def _count(address: Address, backend: Backend) -> None:
    if address:
        backend.tallies.spend((STUDIES_FROM_ADDRESS, address))


COUNTED = Depends(_count)


async def replay(backend: Services, start: str | None, moves: list[str]) -> ReplayResponse:
    record = Record(start=start or "", moves=moves)
    return await backend.records.Replay(ReplayRequest(record=record))
