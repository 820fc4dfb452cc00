"""Games in JSON: Othello Quest's, this site's own, and others that list their moves."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from outflank_engine.records import fields, movetext, results, terms, tokens
from outflank_engine.records.draft import Draft
from outflank_engine.records.record import PASS, BadRecord, Fault, Part, Record
from outflank_engine.records.results import Ending, Result
from outflank_engine.rules import Colour

# Around a document: a chat's code fence, or a line of comment.
_SPACE = re.compile(r"(?:[\s,]++|(?:```|//|#).*+)*+")
OPENING = re.compile(_SPACE.pattern + r'(?:\{\s*+"|\[\s*+[\[{"])')
_MOVE_LISTS = ("moves", "transcript", "kifu")
_DEEPEST = 20


def read(text: str) -> Iterator[Record | BadRecord]:
    """One document, or one after another."""
    decoder, at = json.JSONDecoder(strict=False), 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            document, at = decoder.raw_decode(text, space.end())
        except (ValueError, RecursionError) as error:
            line = error.lineno if isinstance(error, json.JSONDecodeError) else None
            yield BadRecord(Fault.BAD_JSON, "The JSON is damaged or cut short.", line)
            return
        yield from _games(document, _DEEPEST)


def _games(value: Any, depth: int) -> Iterator[Record | BadRecord]:
    if isinstance(value, dict):
        inner = value.get("position")
        game = value | inner if isinstance(inner, dict) else value
        if (moves := _first(game, *_MOVE_LISTS)) is not None and isinstance(moves, str | list):
            yield _game(game, moves).finish()
            return
        value = [each for each in value.values() if isinstance(each, dict | list)]
    if not isinstance(value, list) or not depth:
        return
    if _is_of_moves(value):
        yield from movetext.read("\n".join(value))
    elif value and all(map(_is_of_moves, value)):
        yield from movetext.read("\n".join(map(" ".join, value)))
    else:
        for each in value:
            yield from _games(each, depth - 1)


def _is_of_moves(value: Any) -> bool:
    is_of_text = isinstance(value, list) and all(isinstance(each, str) for each in value)
    return is_of_text and bool(value) and tokens.count_squares(value[0][:100]) > 0


def _first(facts: dict[str, Any], *keys: str) -> Any:
    return next((facts[key] for key in keys if facts.get(key) is not None), None)


def _text(value: Any) -> str:
    value = value.get("name") if isinstance(value, dict) else value
    # JSON can spell half of a surrogate pair, which is no text.
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def _game(game: dict[str, Any], moves: str | list[Any]) -> Draft:
    draft = Draft()
    draft.tags = _names(game) | {
        "date": _text(_first(game, "date", "created")) or _day_of(game.get("started_at")),
        "event": _text(_first(game, "event", "tournament")),
    }
    fields.check_size(draft, str(_first(game, "size", "board_size", "boardSize") or 8), None)
    fields.check_game(draft, _text(game.get("variant")), None)
    if start := _text(_first(game, "start", "startPos", "fen")):
        draft.set_up(start)
    for move in tokens.moves_in(moves) if isinstance(moves, str) else moves:
        _add(draft, move)
    terms.take_given(draft, game.get("given"))
    terms.take_control(draft, game.get("time_control") or _control(game.get("terms")))
    _take_times(draft, game.get("times"), first=1, per_second=1)
    _take_times(draft, game.get("move_ms"), first=draft.given + 1, per_second=1000)
    variations = game.get("variations")
    for line in variations if isinstance(variations, list) else []:
        branch = draft.branch(0)
        for square in tokens.moves_in(_text(line)):
            branch.add(square)
    draft.result = draft.result or _result(game.get("result"), draft.turn)
    return draft


def _control(played_under: Any) -> str | None:
    """From the `terms` of this site's own games."""
    match played_under:
        case {"clock": {"initial": initial} as clock}:
            return f"{initial}+{clock.get('increment', 0)}"
        case {"turn_seconds": seconds} if seconds:
            return f"1/{seconds}"
        case {"days": int(days)} if 0 < days < 1000:
            return f"1/{days * 24 * 3600}"
        case dict() if played_under.get("clock") or played_under.get("days"):
            return "unreadable"  # which the reader is told of
    return None


def _take_times(draft: Draft, times: Any, first: int, per_second: int) -> None:
    if isinstance(times, list):
        for made, written in enumerate(times[:64], first):
            fields.take_time(draft, made, written, per_second)
    elif times:
        draft.left_out.add(Part.TIMES)


def _day_of(milliseconds: Any) -> str:
    is_a_time = isinstance(milliseconds, int) and 10**11 < milliseconds < 10**13
    return f"{datetime.fromtimestamp(milliseconds / 1000, UTC):%Y.%m.%d}" if is_a_time else ""


def _names(game: dict[str, Any]) -> dict[str, str]:
    players, names = game.get("players"), {}
    for at, colour in enumerate(Colour):
        if isinstance(players, list):
            team = [each for each in players if isinstance(each, dict) and "colour" in each]
            side = [each for each in team if each["colour"] == colour] or players[at : at + 1]
        else:
            side = [(players if isinstance(players, dict) else game).get(colour)]
        names[colour.value] = " & ".join(map(_text, side))
    return names


def _add(draft: Draft, move: Any) -> None:
    """Othello Quest gives a move as m, its milliseconds as t, and an early end as s."""
    step = move if isinstance(move, dict) else {"m": move}
    written, status = _first(step, "m", "move", "square"), _text(step.get("s")).lower()
    if written is not None or not status:
        square = fields.move(_text(written) or (str(written) if isinstance(written, int) else "?"))
        draft.add(square)
        if square != PASS:
            fields.take_time(draft, len(draft.moves), step.get("t"), per_second=1000)
    if status.startswith(("win", "lose", "draw")):
        winner = {"w": draft.turn, "l": draft.turn.opponent}.get(status[0])
        draft.result = Result(winner, results.ending_in(status))


def _result(value: Any, mover: Colour) -> Result | None:
    if not isinstance(value, dict):
        return results.read(_text(value), mover)
    winner, reason, score = (value.get(key) for key in ("winner", "reason", "score"))
    if reason not in list(Ending) or winner not in [*Colour, None]:
        return None
    if isinstance(score, int) and abs(score) <= 64:
        return Result.by_score(score, Ending(reason))
    return Result(winner and Colour(winner), Ending(reason))
