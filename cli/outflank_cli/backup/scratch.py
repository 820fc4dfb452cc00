"""A backup's keys, in a Valkey of our own. Plain commands then take them to any Redis."""

import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from redis import ConnectionPool, exceptions

from outflank.backup.v1 import backup_pb2 as pb
from outflank_cli import children, programs
from outflank_cli.backup import Failed
from outflank_cli.backup.files import Backup

Command = tuple[str | bytes | float, ...]

BATCH = 500
_READS: dict[bytes, tuple[pb.Shape.ValueType, Command]] = {
    b"string": (pb.SHAPE_STRING, ("MGET",)),
    b"hash": (pb.SHAPE_HASH, ("HGETALL",)),
    b"zset": (pb.SHAPE_ZSET, ("ZRANGE", 0, -1, "WITHSCORES")),
    b"set": (pb.SHAPE_SET, ("SMEMBERS",)),
    b"list": (pb.SHAPE_LIST, ("LRANGE", 0, -1)),
}
_WRITES = {
    pb.SHAPE_STRING: "SET",
    pb.SHAPE_HASH: "HSET",
    pb.SHAPE_SET: "SADD",
    pb.SHAPE_LIST: "RPUSH",
}
# As parts of its log, and in import mode, it loads several RDB files and lets no key expire.
_OPTIONS = """--port 0 --unixsocket socket --appendonly yes --appenddirname . --appendfsync no
    --auto-aof-rewrite-percentage 0 --import-mode yes --rdb-version-check relaxed
    --databases 1024"""


def writes(entry: pb.Entry, at: int) -> Iterator[Command]:
    """Its life counts from `at`. Repeating them does no harm."""
    if entry.shape == pb.SHAPE_LIST:
        yield "UNLINK", entry.key
    if entry.shape == pb.SHAPE_ZSET:
        members = zip(entry.scores, entry.items, strict=True)
        yield "ZADD", entry.key, *(each for member in members for each in member)
    elif entry.shape:
        yield _WRITES[entry.shape], entry.key, *entry.items
    if entry.life_ms:
        yield "PEXPIREAT", entry.key, at + entry.life_ms


class Scratch:
    def __init__(self, link: Any, backup: Backup) -> None:
        """`link` is one bare connection, since being shown expired keys is a connection's state."""
        self._link = link
        self._taken_at = backup.taken_at
        self._ask([("CLIENT", "IMPORT-SOURCE", "ON"), ("SELECT", backup.database)])
        for chunk in backup.chunks():
            at = backup.taken_at
            self._ask(each for it in chunk.entries for each in [("DEL", it.key), *writes(it, at)])

    def size(self) -> int:
        """In bytes of memory."""
        [stats] = self._ask([("MEMORY", "STATS")])
        found = dict(zip(stats[::2], stats[1::2], strict=True))
        return int(found[b"total.allocated"] - found[b"startup.allocated"])

    def keys(self, pattern: str) -> Iterator[list[bytes]]:
        cursor = None
        while cursor != b"0":
            [(cursor, keys)] = self._ask([("SCAN", cursor or 0, "MATCH", pattern, "COUNT", BATCH)])
            yield keys

    def read(self, keys: Sequence[bytes]) -> list[pb.Entry]:
        """Without those of a type that Outflank never stores."""
        about = self._ask((ask, key) for key in keys for ask in ("TYPE", "PEXPIRETIME"))
        entries, reads = [], []
        for key, kind, ends in zip(keys, about[::2], about[1::2], strict=True):
            if kind in _READS:
                shape, (verb, *rest) = _READS[kind]
                life = max(ends - self._taken_at, 1) if ends > 0 else 0
                entries.append(pb.Entry(key=key, shape=shape, life_ms=life))
                reads.append((verb, key, *rest))
        for entry, items in zip(entries, self._ask(reads), strict=True):
            is_scored = entry.shape == pb.SHAPE_ZSET
            entry.items.extend(items[::2] if is_scored else items)
            entry.scores.extend(map(float, items[1::2] if is_scored else ()))
        return entries

    def _ask(self, commands: Iterable[Command]) -> list[Any]:
        listed = list(commands)
        self._link.send_packed_command(self._link.pack_commands(listed))
        return [self._link.read_response() for _ in listed]


@contextmanager
def holding(backup: Backup) -> Iterator[Scratch]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _unpack(backup, folder)
        command: list[str | Path] = [programs.find(programs.VALKEY), "--dir", folder, "--save", ""]
        command += _OPTIONS.split()
        server = children.Child("valkey", command, 0, {"LC_ALL": "C"}, folder / "log")
        pool = ConnectionPool.from_url(f"unix://{folder}/socket", socket_timeout=None, protocol=2)
        link: Any = pool.make_connection()
        server.start()
        try:
            while not _answers(link):
                if not server.is_running:
                    said = (folder / "log").read_text(errors="replace").split("\n")
                    cause = next((it for it in reversed(said) if " # " in it), "# it was killed")
                    raise Failed(f"Valkey can't open {backup.name}: {cause.partition('# ')[2]}")
                time.sleep(0.02)
            yield Scratch(link, backup)
        finally:
            link.disconnect()
            children.stop([server], seconds=0)


def _unpack(backup: Backup, folder: Path) -> None:
    try:
        for chunk in filter(lambda it: it.rdb, backup.chunks()):
            with (folder / f"{chunk.primary}.rdb").open("ab") as file:
                file.write(chunk.rdb)
        if names := [each.name for each in folder.iterdir()]:
            lines = (f"file {name} seq {at} type i\n" for at, name in enumerate(names, 1))
            (folder / "appendonly.aof.manifest").write_text("".join(lines))
    except OSError as error:
        raise Failed(f"can't unpack {backup.name} in {folder.parent}: {error.strerror}") from None


def _answers(link: Any) -> bool:
    with suppress(exceptions.ConnectionError):  # also while it is loading
        link.send_command("DBSIZE")
        return link.read_response() is not None
    return False
