"""Whether a room's players were kept from playing: by the whole site, or by their own gateway."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from outflank_room.game.facts import SECOND, Downtime, Lease

# Heartbeats come every second, so a gap longer than this means that one was missed.
GAP = 2 * SECOND
# A browser takes up to this long to give up on a silent gateway and reach another.
FAILOVER = 10 * SECOND


class Beat(NamedTuple):
    last: int
    # When the last gap ended.
    resumed_at: int
    # For the site: the length of all the gaps until then.
    downtime: int = 0

    def is_overdue(self, now: int) -> bool:
        return now - self.last > GAP


def of_room(
    site: Beat, gateways: Mapping[str, Beat], leases: Sequence[Lease], now: int
) -> Downtime:
    resumed_at, is_going_on, kept = site.resumed_at, site.is_overdue(now), list(leases)
    for lease in leases:
        if not (gateway := gateways.get(lease.holder)):
            continue
        resumed_at = max(resumed_at, gateway.resumed_at)
        if lease.until == lease.seen or not gateway.is_overdue(now):
            continue
        ends = gateway.last + FAILOVER
        if any(each.player_id == lease.player_id and each.seen > lease.seen for each in leases):
            kept.remove(lease)
            resumed_at = max(resumed_at, min(now, ends))
        elif now < ends:
            is_going_on = True
        else:
            resumed_at = max(resumed_at, ends)
    is_in_gap = site.last and site.is_overdue(now)
    total = site.downtime + (max(0, now - max(site.last, site.resumed_at)) if is_in_gap else 0)
    return Downtime(resumed_at, is_going_on, kept, total)
