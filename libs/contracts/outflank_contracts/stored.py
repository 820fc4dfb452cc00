"""The layout of a stored record. A field that older releases can safely ignore needs no new one.

A record has the oldest layout that holds it, so that during an upgrade the last release can go on
with whatever it understands, and leaves the rest alone.
"""

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_MASTER
from outflank_contracts.pools import TURN
from outflank_contracts.terms import Clock, Days, Given, Terms

FIRST_LAYOUT = 1
NEWEST_LAYOUT = 2


def layout_for(terms: Terms, level: int = 0) -> int:
    """Of a room or a result. The second has clocks, days, openings, pools, events and Master."""
    is_second = (
        isinstance(terms.time_control, Clock | Days)
        or isinstance(terms.opening, Given)
        or terms.pool not in ("", TURN)
        or terms.event is not None
        or level >= LEVEL_MASTER
    )
    return 2 if is_second else FIRST_LAYOUT
