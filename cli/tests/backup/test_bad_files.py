"""Files that are damaged, foreign or of another format."""

import gzip
import re
import sqlite3
from contextlib import closing

import pytest

from cli.tests.backup.stores import FORMAT_1, OWNED, refusal, rewrite
from outflank.backup.v1.backup_pb2 import Chunk
from tests.support.backups import back_up, restore

pytestmark = pytest.mark.slow


def with_dump(file, change):
    def changed(chunks):
        dump = change(b"".join(each.dump for each in chunks))
        return [Chunk(dump=dump), *(each for each in chunks if not each.dump)]

    rewrite(file, changed)


def edited(dump, folder, *statements):
    (path := folder / "edited").write_bytes(dump)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(";".join(statements))
    return path.read_bytes()


def test_a_dump_of_an_older_schema_is_loaded_and_a_newer_one_is_refused(both_ways, file):
    source, target = both_ways
    source.fill()
    explorers = ["unexplored", "trails", "continuations", "library_games", "libraries"]
    later = [each.name for each in reversed(OWNED)] + ["unscreened", "reports", "acts"] + explorers

    def as_of(revision, dump):
        if dump.startswith(b"SQLite"):
            statements = [f"DROP TABLE {each}" for each in later]
            statements += [f"UPDATE alembic_version SET version_num = '{revision}'"]
            return edited(dump, file.parent, *statements)
        for name in later:
            dump = re.sub(rb"(?s)COPY public.%s .*?\n\\\.\n" % name.encode(), b"", dump)
        return re.sub(rb"(version_num\) FROM stdin;\n)\d+", rb"\g<1>" + revision.encode(), dump)

    whole = back_up(source, file).read_bytes()
    with_dump(file, lambda dump: as_of("9999", dump))
    assert "newer format 9999" in refusal(restore, target, file)
    with_dump(file, lambda dump: dump[:40] + bytes(5000))
    assert "can't be unpacked" in refusal(restore, target, file)
    assert (target.redis.keys(), target.rows()) == ([], {})

    file.write_bytes(whole)
    with_dump(file, lambda dump: as_of("0001", dump))
    restore(target, file)
    restored, whole = target.rows(), source.rows()
    assert restored.pop("trails") == whole["trails"]
    # Which it counts afresh, without the library's.
    assert restored.pop("continuations") == {it for it in whole["continuations"] if not it[1]}
    assert restored == {name: it for name, it in whole.items() if name not in later}


def test_a_snapshot_that_valkey_cannot_open_is_refused(source, target, file):
    source.fill()
    back_up(source, file)
    rewrite(file, lambda chunks: [Chunk(rdb=it.rdb[:-30]) if it.rdb else it for it in chunks])
    assert f"Valkey can't open {file}: " in refusal(restore, target, file)
    assert (target.redis.keys(), target.rows()) == ([], {})


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:20], "is cut short"),
        (lambda data: data[:-1], "is cut short"),
        (lambda data: gzip.compress(gzip.decompress(data)[:-8]), "is cut short"),
        (lambda data: flipped(data, len(data) // 2), "is damaged"),
        (lambda data: flipped(data, len(data) - 6), "is damaged"),
        (lambda data: data.replace(b"\n", b"\r\n"), "is damaged"),
        (lambda data: data + b"Saved 9 players\n", "is damaged"),
        (lambda data: data.decode("latin-1").encode("utf-16"), "is not an Outflank backup"),
        (lambda data: b"REDIS0011", "is not an Outflank backup"),
        (lambda data: gzip.compress(b"f5d6c3\n"), "is not an Outflank backup"),
        (lambda data: gzip.compress(b"Outflank backup 3\n"), "has format 3"),
    ],
)
def test_a_bad_file_is_refused_by_name_before_anything_is_written(target, file, spoil, cause):
    file.write_bytes(spoil(FORMAT_1.read_bytes()))
    writes = target.redis.info("persistence")["rdb_changes_since_last_save"]
    assert refusal(restore, target, file).startswith(f"outflank: {file} {cause}")
    assert target.redis.info("persistence")["rdb_changes_since_last_save"] == writes
