"""The layout of a stored record. A field that older releases can safely ignore needs no new one.

A record has the oldest layout that holds it, so that during an upgrade the last release can go on
with whatever it understands, and leaves the rest alone.
"""

from outflank_contracts.pools import TURN
from outflank_contracts.terms import Clock, Days, Given, Terms

FIRST_LAYOUT = 1
NEWEST_LAYOUT = 2


def layout_for(terms: Terms) -> int:
    """Of a room or a result. The second has clocks, days, given openings, pools and events."""
    is_second = (
        isinstance(terms.time_control, Clock | Days)
        or isinstance(terms.opening, Given)
        or terms.pool not in ("", TURN)
        or terms.event is not None
    )
    return 2 if is_second else FIRST_LAYOUT
