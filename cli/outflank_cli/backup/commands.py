"""What the operator types, sees, and is told when something goes wrong."""

import asyncio
import shutil
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Coroutine, Iterator
from contextlib import aclosing, contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from rich.console import Console
from rich.progress import Progress

from outflank_cli.backup import Failed, archive, kinds, nodes, snapshot
from outflank_cli.backup.kinds import Kind
from outflank_cli.backup.restore import Restore
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import restoring
from outflank_runtime.rpc import calls

_STREAM = Path("-")
_TERMINAL = "a terminal would mangle the backup: redirect it, and give `kubectl exec` no -t"


def backup(settings: Settings, path: Path) -> None:
    with _explaining(f"can't write {_name(path, 'output')}", "the backup was not made"):
        if path == _STREAM and sys.stdout.isatty():
            raise Failed(_TERMINAL)
        if path != _STREAM and path.exists() and not path.is_file():
            raise Failed(f"{path} is not a file: name one, or - for standard output")
        target = nullcontext(sys.stdout.buffer) if path == _STREAM else None
        with target or archive.replacing(path.resolve()) as file:
            saved = _run(_save(settings, file))
            file.flush()
    print(f"Saved {saved} to {_name(path, 'output')}.", file=sys.stderr)


def restore(settings: Settings, path: Path) -> None:
    name = _name(path, "input")
    advice = "the restore didn't finish, and the site may stay closed until you run it again"
    with _explaining(f"can't read {name}", advice), _readable_twice(path) as file:
        restored = _run(_load(settings, archive.Archive(file, name)))
    print(f"Restored {restored} from {name}.", file=sys.stderr)


async def _save(settings: Settings, file: IO[bytes]) -> str:
    counts: Counter[Kind] = Counter()
    is_exact = True
    async with nodes.connect(settings) as (redis, servers):
        with archive.writing(file) as write, _progress() as progress:
            total = sum([await node.dbsize() for node in servers])
            task = progress.add_task("Saving", total=total)
            async with aclosing(snapshot.take(servers)) as chunks:
                async for chunk in chunks:
                    if await redis.exists(restoring.KEY):
                        raise Failed("a restore is unfinished here, so the site isn't whole")
                    write(chunk)
                    first = [each for each in chunk.entries if not each.changed]
                    counts.update(kinds.of(each.key) for each in first)
                    is_exact &= len(first) == len(chunk.entries)
                    progress.advance(task, len(first))
            progress.update(task, completed=total)
    return f"{'' if is_exact else 'about '}{kinds.summary(counts)}, {_as_of(chunk.taken_at)},"


async def _load(settings: Settings, source: archive.Archive) -> str:
    async with nodes.connect(settings) as (redis, servers):
        with _progress() as progress:
            work = Restore(redis, servers, source, progress)
            await work.run()
    what = "the rest of the site" if work.resumed else kinds.summary(work.counts)
    return f"{what}, {_as_of(source.taken_at)},"


def _run(work: Coroutine[Any, Any, str]) -> str:
    """Being told to stop is like Ctrl-C: the work gets to tidy up."""

    async def stoppable() -> str:
        task = asyncio.ensure_future(work)
        for signum in (signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(signum, task.cancel)
        return await task

    return asyncio.run(stoppable())


@contextmanager
def _readable_twice(path: Path) -> Iterator[IO[bytes]]:
    with nullcontext(sys.stdin.buffer) if path == _STREAM else path.open("rb") as source:
        if source.isatty():
            raise Failed(_TERMINAL)
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(source, copy)
            yield copy


@contextmanager
def _explaining(file_trouble: str, consequence: str) -> Iterator[None]:
    try:
        yield
    except Failed as error:
        raise SystemExit(f"outflank: {error}") from None
    except (KeyboardInterrupt, asyncio.CancelledError):
        raise SystemExit(f"outflank: interrupted, so {consequence}") from None
    except calls.OUTAGES as error:
        raise SystemExit(f"outflank: Redis failed ({error}), so {consequence}") from None
    except OSError as error:
        raise SystemExit(f"outflank: {file_trouble}: {error.strerror}") from None


def _progress() -> Progress:
    console = Console(stderr=True)
    return Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    )


def _name(path: Path, stream: str) -> str:
    return f"standard {stream}" if path == _STREAM else str(path)


def _as_of(taken_at: int) -> str:
    return f"as of {datetime.fromtimestamp(taken_at / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"
