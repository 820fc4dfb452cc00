"""The explorer, from the archive to the public."""

from collections.abc import Mapping

from outflank.archive.v1 import explorer_pb2 as pb
from outflank_gateway.explorer import schema
from outflank_gateway.wire.enums import COLOUR
from outflank_gateway.wire.views import DELETED


def continuation_view(move: pb.Continuation, values: Mapping[str, float]) -> schema.Continuation:
    return schema.Continuation(
        square=move.square,
        mirrors=move.mirrors[:],
        games=move.games,
        black_wins=move.black_wins,
        white_wins=move.white_wins,
        draws=move.draws,
        value=values.get(move.square),
        opening=move.opening or None,
    )


def sample_view(sample: pb.Sample, names: Mapping[str, str]) -> schema.SampleGame:
    record, result = sample.record, sample.record.result
    return schema.SampleGame(
        square=sample.square,
        id=sample.game_id or None,
        black=names.get(sample.black_id, DELETED) if sample.game_id else record.black,
        white=names.get(sample.white_id, DELETED) if sample.game_id else record.white,
        date=record.date,
        event=record.event,
        finished=record.HasField("result"),
        winner=COLOUR.word(result.winner),
        score=result.score if result.HasField("score") else None,
        moves=record.moves[:],
    )
