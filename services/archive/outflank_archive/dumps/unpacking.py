"""Turns a dump of either kind, however old, into SQLite of today's schema."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import IO, Any

from sqlalchemy import URL, Connection, Engine, MetaData, NullPool, create_engine, exc

from outflank_archive.dumps import BadDump
from outflank_archive.store import migrations

_COPY = re.compile(rb'COPY .*\."?(\w+)"? \((.*)\) FROM stdin;\n')
_REVISION = "alembic_version"


def unpack(dump: Path) -> Engine:
    """It may change the file, and adds another beside it."""
    with dump.open("rb") as file:
        is_sqlite = file.read(16) == b"SQLite format 3\0"
        path = dump if is_sqlite else dump.with_suffix(".sqlite3")
        engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
        try:
            with engine.begin() as connection:
                if not is_sqlite:
                    _copy(file, connection)
                elif (check := connection.exec_driver_sql("PRAGMA quick_check").scalar()) != "ok":
                    raise ValueError(check)
                migrations.upgrade(connection)
        except migrations.NewerSchema as error:
            raise BadDump(str(error)) from None
        except (exc.DBAPIError, sqlite3.Error, ValueError, LookupError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise BadDump(
                f"the dump is damaged, or can't be unpacked in {dump.parent.parent}: {cause}"
            ) from None
    return engine


def _copy(file: IO[bytes], connection: Connection) -> None:
    revisions = (row[0] for name, _, rows in _tables(file) if name == _REVISION for row in rows)
    if not (revision := next(revisions, None)):
        raise ValueError("it names no revision of the schema")
    migrations.upgrade(connection, to=revision.decode())
    schema = MetaData()
    schema.reflect(connection)
    cursor = connection.connection.cursor()
    for name, columns, rows in _tables(file):
        if name != _REVISION:
            readers = [_reader(schema.tables[name].c[it].type.python_type) for it in columns]
            listed, marks = '", "'.join(columns), ", ".join("?" * len(columns))
            values: Any = (
                [None if it is None else read(it) for read, it in zip(readers, row, strict=True)]
                for row in rows
            )
            cursor.executemany(f'INSERT INTO "{name}" ("{listed}") VALUES ({marks})', values)


def _tables(file: IO[bytes]) -> Iterator[tuple[str, list[str], Iterator[list[bytes | None]]]]:
    """The name, columns and rows of each, in the text format of PostgreSQL's COPY."""
    file.seek(0)
    for line in file:
        if found := _COPY.fullmatch(line):
            rows = (
                [None if it == rb"\N" else _unescaped(it) for it in row[:-1].split(b"\t")]
                for row in takewhile(b"\\.\n".__ne__, file)
            )
            yield found[1].decode(), found[2].decode().replace('"', "").split(", "), rows


def _reader(kind: type) -> Callable[[bytes], object]:
    if kind is bytes:
        return lambda it: bytes.fromhex(it[2:].decode()) if it[:2] == rb"\x" else _unescaped(it)
    # SQLite itself makes a number of text that goes into a column of numbers.
    return b"t".__eq__ if kind is bool else bytes.decode


def _unescaped(text: bytes) -> bytes:
    return text.decode("unicode_escape").encode("latin-1")
