"""The backup file, as backup.proto describes it."""

import gzip
import hashlib
import io
import os
import re
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, cast

from google.protobuf import proto
from google.protobuf.message import DecodeError

from outflank.backup.v1.backup_pb2 import Chunk
from outflank_cli.backup import Failed

# It also rises with the format of the records in Redis, since a restore changes some.
FORMAT = 2
_TITLE = b"Outflank backup "
_DATED = f"outflank-{'[0-9]' * 8}-{'[0-9]' * 6}.backup"


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, which takes the path once it is whole and on disk."""
    handle, partial = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def dated(folder: Path) -> Path:
    return folder / f"outflank-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup"


def prune(newest: Path, keep: int) -> None:
    """Deletes older dated backups, and what killed ones left over a day ago."""
    others = [each for each in newest.parent.glob(_DATED) if each != newest]
    partial = newest.parent.glob(f"{_DATED}.*.partial")
    stale = [each for each in partial if each.stat().st_mtime < time.time() - 24 * 3600]
    for each in sorted(others, reverse=True)[keep - 1 :] + stale:
        each.unlink(missing_ok=True)


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Callable[[Chunk], None]]:
    with gzip.GzipFile("", "wb", compresslevel=1, fileobj=file) as stream:
        stream.write(b"%s%d\n" % (_TITLE, FORMAT))
        yield lambda chunk: proto.serialize_length_prefixed(chunk, cast(io.BytesIO, stream))


class Backup:
    """Making one reads the whole file, and refuses it unless it is a sound backup."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self.name = file, name
        self.taken_at = self.database = 0
        self.has_redis = self.has_dump = False
        try:
            # The checksum comes first, so that a damaged length is never believed.
            self.digest = hashlib.file_digest(self._open(), "sha256").hexdigest()
            for chunk in self.chunks():
                self.taken_at, self.database = chunk.taken_at, chunk.database
                self.has_redis |= bool(chunk.rdb or chunk.entries)
                self.has_dump |= bool(chunk.dump)
        except EOFError:
            self.taken_at = 0
        except (gzip.BadGzipFile, zlib.error, DecodeError, ValueError):
            raise Failed(f"{name} is damaged") from None
        if not self.taken_at:
            raise Failed(f"{name} is cut short: the backup, or a copy of it, didn't finish")

    def chunks(self) -> Iterator[Chunk]:
        stream = cast(io.BytesIO, self._open())
        while (chunk := proto.parse_length_prefixed(Chunk, stream)) is not None:
            yield chunk

    def _open(self) -> gzip.GzipFile:
        self._file.seek(0)
        stream = gzip.GzipFile(fileobj=self._file, mode="rb")
        try:
            line = stream.readline(100)
        except gzip.BadGzipFile:
            raise Failed(f"{self.name} is not an Outflank backup, which is a gzip file") from None
        if not (title := re.fullmatch(_TITLE + rb"(\d+)\n", line)):
            raise Failed(f"{self.name} is {'not an Outflank backup' if line else 'empty'}")
        if int(title[1]) > FORMAT:
            raise Failed(
                f"{self.name} has format {int(title[1])}, and this Outflank reads up to"
                f" {FORMAT}: upgrade it first"
            )
        return stream
