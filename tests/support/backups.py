"""Backing up and restoring, through the command or from inside a test."""

import asyncio
import subprocess

from rich.progress import Progress

from outflank_cli.backup import archive, nodes, snapshot
from outflank_cli.backup.restore import Restore
from outflank_runtime.process.settings import Settings
from tests.support.served import OUTFLANK


def outflank(*args, **options):
    done = subprocess.run([OUTFLANK, *args], capture_output=True, **options)
    done.stderr = done.stderr.decode()
    return done


def back_up(site, path, after_chunk=lambda chunk: None):
    """`after_chunk` runs while the backup waits, so that a test can change the site just then."""

    async def work():
        async with nodes.connect(Settings(**site.shared)) as (_, servers):
            with path.open("wb") as file, archive.writing(file) as write:
                async for chunk in snapshot.take(servers):
                    write(chunk)
                    after_chunk(chunk)

    asyncio.run(work())
    return path


def restore(site, path):
    async def work():
        async with nodes.connect(Settings(**site.shared)) as (redis, servers):
            with path.open("rb") as file:
                source = archive.Archive(file, path.name)
                await Restore(redis, servers, source, Progress(disable=True)).run()

    asyncio.run(work())
