"""A game to export, from the public to the rules service."""

from datetime import UTC, datetime

from outflank.rules.v1 import records_pb2
from outflank_gateway.games.schema import FinishedGame
from outflank_gateway.records import schema
from outflank_gateway.wire.enums import COLOUR
from outflank_gateway.wire.shapes import Terms
from outflank_gateway.wire.words import Colour


def record_of(export: schema.Export) -> records_pb2.Record:
    result = export.result
    return records_pb2.Record(
        start=export.start or "",
        moves=export.moves,
        black=export.black,
        white=export.white,
        date=export.date,
        event=export.event,
        result=_stated(result.winner, result.reason, result.score) if result else None,
        variations=export.variations,
        times=[-1 if seconds is None else seconds for seconds in export.times],
        given=export.given,
        time_control=export.time_control or "",
    )


def record_of_game(game: FinishedGame) -> records_pb2.Record:
    black, white = (
        " & ".join(each.name for each in game.players if each.colour == colour)
        for colour in ("black", "white")
    )
    date = datetime.fromtimestamp(game.started_at / 1000, UTC).strftime("%Y.%m.%d")
    winner = game.result.winner
    reason = "unstated" if game.result.reason == "unknown" else game.result.reason
    # Tournaments count a game that was given up as 64-0.
    score = {"black": 64, "white": -64, None: 0}[winner]
    result = None if reason == "board" else _stated(winner, reason, score)
    times = [ms / 1000 for ms in game.move_ms or ()]
    return records_pb2.Record(
        start=game.start or "",
        moves=game.moves,
        black=black,
        white=white,
        date=date,
        result=result,
        times=[-1.0] * game.given + times,
        given=game.given,
        time_control=_time_control(game.terms),
    )


def _time_control(terms: Terms) -> str:
    if terms.clock:
        return f"{terms.clock.initial}+{terms.clock.increment}"
    seconds = terms.turn_seconds or (terms.days or 0) * 24 * 3600
    return f"1/{seconds}" if seconds else ""


def _stated(winner: Colour | None, reason: str, score: int | None) -> records_pb2.StatedResult:
    return records_pb2.StatedResult(winner=COLOUR.value(winner), reason=reason, score=score)
