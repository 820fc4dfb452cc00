"""Game records, between the protos and the engine."""

from outflank.rules.v1 import records_pb2 as pb
from outflank_contracts.positions import COLOURS
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import Position
from outflank_engine.records import BadRecord, Ending, Record, Result, fields, terms
from outflank_engine.records.draft import Draft
from outflank_engine.rules import Colour

_OPENING = Position.start()


def record_of(message: pb.Record) -> Record:
    """With every move checked."""
    draft = Draft()
    draft.tags = {name: getattr(message, name) for name in ("black", "white", "date", "event")}
    if message.start:
        draft.set_up(message.start)
    for square in message.moves:
        draft.add(square)
    for made, seconds in enumerate(message.times, 1):
        draft.time(made, seconds)
    draft.given = message.given
    terms.take_control(draft, message.time_control)
    for transcript in message.variations:
        branch = draft.branch(0)
        for square in fields.squares(transcript):
            branch.add(square)
    if message.HasField("result"):
        draft.result = _result_of(message.result)
    record = draft.finish()
    if isinstance(record, BadRecord):
        raise Refused(Grounds.INVALID, "bad_record", record.reason)
    return record


def unusual_start(record: Record) -> str | None:
    return None if record.start == _OPENING else fields.diagram(record.start, "X")


def _result_of(message: pb.StatedResult) -> Result:
    word = COLOURS.word(message.winner)
    # A newer gateway may know more ways for a game to end.
    ending = Ending(message.reason) if message.reason in list(Ending) else Ending.UNSTATED
    score = message.score if message.HasField("score") else None
    result = Result(Colour(word) if word else None, ending, score)
    if score is not None and Result.by_score(score, ending) != result:
        reason = "The result's score is Black's lead, and must agree with its winner."
        raise Refused(Grounds.INVALID, "bad_record", reason)
    return result
