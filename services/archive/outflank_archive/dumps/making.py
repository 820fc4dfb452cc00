"""Dumps the database by its own means, which take nobody's turn to write."""

import asyncio
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncGenerator
from contextlib import closing
from pathlib import Path
from subprocess import PIPE, Popen
from urllib.parse import unquote

from outflank_archive.dumps import BadDump
from outflank_archive.store import dialects, tables

PIECE_BYTES = 2**20
_PASSWORDS = re.compile(r"^(\w+://[^:/@]*):([^/@]*)(?=@)|(?<=[?&])password=([^&]*)&?")


def pieces(url: str) -> AsyncGenerator[bytes, None]:
    file = dialects.sqlite_file(url)
    return _of_sqlite(file) if file else _of_postgresql(url)


async def _of_sqlite(file: Path) -> AsyncGenerator[bytes, None]:
    def copy_to(path: str) -> None:
        with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(path)) as copy:
            live.backup(copy)  # in one step, so no write makes it start again
            # It copies pages without reading them.
            if (check := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(" ".join(check.split()))

    with tempfile.TemporaryDirectory() as folder:
        try:
            await asyncio.to_thread(copy_to, path := f"{folder}/copy")
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            raise BadDump(f"{file} is damaged, so move it away and restore it: {error}") from None
        with await asyncio.to_thread(Path(path).open, "rb") as whole:
            while piece := await asyncio.to_thread(whole.read, PIECE_BYTES):
                yield piece


async def _of_postgresql(url: str) -> AsyncGenerator[bytes, None]:
    if not shutil.which("pg_dump"):
        raise BadDump("it needs pg_dump on its PATH, of PostgreSQL's own version or a later one")
    # Anyone on the machine can read a command line.
    env = {"PGCONNECT_TIMEOUT": "10", **os.environ}
    for found in _PASSWORDS.finditer(url):
        env["PGPASSWORD"] = unquote(found[2] or found[3] or "")
    public_url = _PASSWORDS.sub(r"\1", url).rstrip("?&")
    options = ["--data-only", "--encoding=UTF8", "--no-password", "--table=alembic_version"]
    options += [f"--table={each.name}" for each in tables.originals()]
    # The event loop's own way to start a program would fork, which gRPC can't bear.
    command = ["pg_dump", *options, public_url]
    with Popen(command, env=env, stdout=PIPE, stderr=PIPE) as dumping:  # noqa: ASYNC220
        assert dumping.stdout is not None
        assert dumping.stderr is not None
        try:
            while piece := await asyncio.to_thread(dumping.stdout.read, PIECE_BYTES):
                yield piece
            complaint = await asyncio.to_thread(dumping.stderr.read)
        except BaseException:
            dumping.kill()
            raise
    if dumping.returncode:
        raise BadDump(" ".join(complaint.decode(errors="replace").split()) or "pg_dump was killed")
