"""Collections, from the archive to the public."""

from collections.abc import Iterable
from typing import Any, get_args

from outflank.archive.v1 import collections_pb2 as pb
from outflank.rules.v1.records_pb2 import StatedResult
from outflank_gateway.collections import schema
from outflank_gateway.records.schema import Ending, Part, RecordResult
from outflank_gateway.wire.enums import COLOUR
from outflank_gateway.wire.shapes import Discs

_PARTS = frozenset(get_args(Part))
_ENDINGS: dict[str, Ending] = {word: word for word in get_args(Ending)}


def collection_view(collection: pb.Collection) -> schema.Collection:
    return schema.Collection(
        id=collection.id,
        name=collection.name,
        kept_at=collection.kept_at,
        games=collection.games,
        bytes=collection.bytes,
        left_out=_known(collection.left_out),
    )


def space_view(space: pb.Space) -> schema.Space:
    return schema.Space(collections=space.collections, bytes=space.bytes)


def game_view(found: pb.FoundGame) -> schema.CollectedGame:
    game, record = found.game, found.game.record
    return schema.CollectedGame(
        collection=found.collection_id,
        number=game.number,
        black=record.black,
        white=record.white,
        date=record.date,
        event=record.event,
        start=record.start or None,
        moves=list(record.moves),
        variations=list(record.variations),
        times=[None if seconds < 0 else seconds for seconds in record.times],
        given=record.given,
        time_control=record.time_control or None,
        discs=Discs(black=game.black_discs, white=game.white_discs),
        finished=game.HasField("result"),
        result=_result_view(game.result) if game.HasField("result") else None,
        left_out=_known(game.left_out),
    )


def _result_view(result: StatedResult) -> RecordResult:
    return RecordResult(
        winner=COLOUR.word(result.winner),
        reason=_ENDINGS.get(result.reason, "unstated"),
        score=result.score if result.HasField("score") else None,
    )


def _known(parts: Iterable[str]) -> list[Any]:
    """A newer release may have kept words of its own."""
    return [each for each in parts if each in _PARTS]
