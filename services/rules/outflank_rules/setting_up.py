"""Where a game with a given opening begins."""

import random
from itertools import pairwise

from outflank.rules.v1.records_pb2 import Record
from outflank.rules.v1.rules_pb2 import Given, SetUpResponse
from outflank_contracts import squares
from outflank_contracts.positions import message_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import xot
from outflank_rules.messages import record_of, unusual_start


def set_up(opening: Given) -> SetUpResponse:
    moves = opening.moves or (random.choice(xot.shipped()) if opening.xot else "")
    try:
        record = record_of(Record(start=opening.start, moves=squares.split(moves)))
    except Refused as refusal:
        raise _bad(refusal.reason) from None
    if record.end.to_move is None:
        raise _bad("The game is already over in that position.")
    steps = enumerate(pairwise(record.positions()), 1)
    return SetUpResponse(
        opening=Given(
            start=unusual_start(record) or "", moves="".join(record.moves), xot=opening.xot
        ),
        position=message_of(record.end),
        passes=[number for number, (before, after) in steps if before.to_move is after.to_move],
    )


def _bad(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_opening", reason)
