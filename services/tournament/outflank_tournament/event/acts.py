"""The log, in which every act of the director shows."""

from typing import Any

from outflank.tournament.v1.state_pb2 import DEED_ABSENT, DEED_ENDED, Deed, Tournament
from outflank_contracts.refusal import Grounds, Refused

MOST_ACTS = 4000


def note(event: Tournament, deed: Deed.ValueType, now: int, **details: Any) -> None:
    is_rationed = deed not in (DEED_ABSENT, DEED_ENDED)
    if is_rationed and len(event.log) >= MOST_ACTS:
        reason = f"A tournament's log holds {MOST_ACTS:,} acts, and this one's is full."
        raise Refused(Grounds.CONFLICT, "log_full", reason)
    event.log.add(at=now, deed=deed, **details)
