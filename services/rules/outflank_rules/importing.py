"""Reads files of games. The site's import and `outflank replay` both come through here."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from outflank.rules.v1 import records_pb2 as pb
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import records
from outflank_engine.records import BadRecord, Record
from outflank_engine.rules import Colour
from outflank_rules.messages import unusual_start
from outflank_rules.shipping import Packer

MOST_GAMES = 15_000
MOST_FILES = 200
MOST_UNPACKED_BYTES = 16 * 2**20
# Less than one gRPC message.
MOST_ANSWER_BYTES = 4_000_000

_BOUNDARY = re.compile(rb"(--[ -~]{1,70})\r\n(?=content-)", re.IGNORECASE)
_FILE_NAME = re.compile(rb'filename="([^"]{1,200})"')


class File(NamedTuple):
    name: str
    content: bytes


class Found(NamedTuple):
    number: int
    file_name: str
    game: Record | BadRecord


def too_much() -> Refused:
    reason = "That is more than can be read at once. Split it into smaller files."
    return Refused(Grounds.INVALID, "too_much_to_read", reason)


def games_in(files: Sequence[File], most: int | None = None) -> Iterator[Found]:
    number = 0
    for number, (at, game) in enumerate(records.read_together([each.content for each in files]), 1):
        if most and number > most:
            reason = f"An import may hold up to {most:,} games. Split this one."
            raise Refused(Grounds.INVALID, "too_many_games", reason)
        yield Found(number, files[at].name, game)
    if not number:
        reason = "There is no game in that. Give moves such as f5d6c3, or a PGN, GGF or WTHOR file."
        raise Refused(Grounds.INVALID, "nothing_to_import", reason)


def view(number: int, game: Record) -> dict[str, Any]:
    """The HTTP API's ImportedGame."""
    result = game.result
    return {
        "number": number,
        "black": game.black,
        "white": game.white,
        "date": game.date,
        "event": game.event,
        "start": unusual_start(game),
        "moves": game.moves,
        "variations": game.variations,
        "times": game.times,
        "given": game.given,
        "time_control": game.time_control or None,
        "discs": {colour: game.end.discs(colour) for colour in Colour},
        "finished": result is not None,
        "result": result
        and {"winner": result.winner, "reason": result.ending, "score": result.score},
        "left_out": sorted(game.left_out),
    }


def as_json(upload: bytes) -> pb.UploadResponse:
    """The HTTP API's Imported, or its BadFile. Only what is compressed is held whole."""
    files, packer, bad_games = _files_in(upload), zlib.compressobj(4, wbits=31), []
    packed, size = [packer.compress(b'{"games":[')], 0
    for number, file_name, game in games_in(files, MOST_GAMES):
        if isinstance(game, BadRecord):
            bad_games.append(_bad_view(number, file_name if len(files) > 1 else None, game))
            continue
        written = b"," * bool(size) + _json(view(number, game))
        packed.append(packer.compress(written))
        if (size := size + len(written)) > MOST_UNPACKED_BYTES:
            raise too_much()
    packed += [packer.compress(b'],"bad_games":%b}' % _json(bad_games)), packer.flush()]
    answer = b"".join(packed) if size else zlib.compress(_json(_refusal(bad_games)), 4, wbits=31)
    if len(answer) > MOST_ANSWER_BYTES:
        raise too_much()
    return pb.UploadResponse(gzipped_json=answer, has_games=bool(size))


def as_shipment(upload: bytes) -> pb.UploadResponse:
    """The good games for the archive, and the rest as the HTTP API's BadGames or its BadFile."""
    files, packer, bad_games = _files_in(upload), Packer(), []
    for number, file_name, game in games_in(files, MOST_GAMES):
        if isinstance(game, BadRecord):
            bad_games.append(_bad_view(number, file_name if len(files) > 1 else None, game))
            continue
        packer.add(number, file_name, game)
        if packer.size > MOST_UNPACKED_BYTES:
            raise too_much()
    told = _json(bad_games if packer.size else _refusal(bad_games))
    answer = pb.UploadResponse(
        gzipped_json=zlib.compress(told, 4, wbits=31),
        has_games=bool(packer.size),
        shipment=packer.finish(),
    )
    if answer.ByteSize() > MOST_ANSWER_BYTES:
        raise too_much()
    return answer


def _files_in(upload: bytes) -> list[File]:
    """A form of several files begins with the boundary between them."""
    if not (boundary := _BOUNDARY.match(upload)):
        return [File("", upload)]
    parts = upload[boundary.end() :].split(b"\r\n" + boundary[1], MOST_FILES + 1)
    if len(parts) > MOST_FILES + 1:
        reason = f"An import may have up to {MOST_FILES} files."
        raise Refused(Grounds.INVALID, "too_many_files", reason)
    files = []
    for part in parts[:-1] if parts[-1].startswith(b"--") else parts:
        head, _, content = part.partition(b"\r\n\r\n")
        name = _FILE_NAME.search(head[:1000])
        files.append(File(name[1].decode(errors="replace") if name else "", content))
    return files


def _bad_view(number: int, file_name: str | None, game: BadRecord) -> dict[str, Any]:
    return {
        "number": number,
        "file": file_name or None,
        "line": game.line,
        "code": game.fault,
        "detail": game.reason,
        "move": game.move or None,
        "move_number": game.move_number or None,
    }


def _refusal(bad_games: list[dict[str, Any]]) -> dict[str, Any]:
    first = bad_games[0]
    place = f"Line {first['line']}. " if (first["line"] or 1) > 1 else ""
    problem = {"title": "Unprocessable Entity", "status": 422, "code": "bad_record"}
    return problem | {"detail": place + first["detail"], "bad_games": bad_games}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
