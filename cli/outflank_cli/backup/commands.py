"""What the operator types, sees, and is told when something goes wrong."""

import asyncio
import shutil
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

from grpc.aio import AioRpcError
from redis.exceptions import OutOfMemoryError
from rich.console import Console
from rich.progress import Progress

from outflank.backup.v1.backup_pb2 import Chunk
from outflank_cli.backup import Failed, files, save, scratch
from outflank_cli.backup.restore import Restore
from outflank_contracts.refusal import Grounds
from outflank_profile.history import witness
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from outflank_runtime.rpc import calls
from outflank_runtime.rpc.refusals import refusal_in

_STREAM = Path("-")
_TERMINAL = "a terminal would mangle the backup: redirect it, and give `kubectl exec` no -t"


def backup(
    settings: Settings, path: Path, keep: int | None = None, archive_only: bool = False
) -> None:
    with _explaining(f"can't write {_name(path, 'output')}", "the backup was not made"):
        if path == _STREAM and sys.stdout.isatty():
            raise Failed(_TERMINAL)
        if path != _STREAM and path.is_dir():
            path = files.dated(path)
        elif keep:
            raise Failed(f"--keep needs a folder, and {path} is not one")
        elif path != _STREAM and path.exists() and not path.is_file():
            raise Failed(f"{path} is not a file: name one, or - for standard output")
        lacks_games = not archive_only and asyncio.run(save.lacks_games(settings))
        if lacks_games and (keep or path.is_file()):
            raise Failed(f"{witness.COMPLAINT}. No older backup may go now: name a new file")
        if lacks_games:
            print(f"Warning: {witness.COMPLAINT}.", file=sys.stderr)
        target = nullcontext(sys.stdout.buffer) if path == _STREAM else None
        with (
            target or files.replacing(path.resolve()) as file,
            _progress("Saved {task.completed:,.0f} MB") as advance,
        ):
            with files.writing(file) as write:

                async def put(chunk: Chunk) -> None:
                    await asyncio.to_thread(write, chunk)  # a slow pipe must not stop the renewals
                    advance(chunk.ByteSize() / 1e6)

                taken_at = asyncio.run((save.archive if archive_only else save.site)(settings, put))
            file.flush()
    what = "the archive" if archive_only else "the site"
    print(f"Saved {what}, {_as_of(taken_at)}, to {_name(path, 'output')}.", file=sys.stderr)
    if keep:
        with _explaining(f"can't delete old backups in {path.parent}", "old backups are left"):
            files.prune(path, keep)


def restore(
    settings: Settings, path: Path, replace: bool = False, archive_only: bool = False
) -> None:
    async def work(source: files.Backup, saved: scratch.Scratch | None) -> Counter[str]:
        address = settings.address_of("archive")
        async with store.connect(settings) as redis, calls.channel(address) as archive:
            job = Restore(settings, redis, archive, source, advance)
            return await (job.whole(saved, replace) if saved else job.archive_only())

    name = _name(path, "input")
    advice = "the restore didn't finish, and the site may stay closed until you run it again"
    with _explaining(f"can't read {name}", advice), _readable_twice(path) as file:
        source = files.Backup(file, name)
        if archive_only and not source.has_dump:
            raise Failed(f"{name} has format 1, with no archive: restore it whole, with --replace")
        if source.has_dump and not (archive_only or source.has_redis):
            raise Failed(f"{name} holds the archive alone: add --archive-only")
        opened = nullcontext() if archive_only else scratch.holding(source)
        with _progress("Restored {task.completed:,} records") as advance, opened as saved:
            counts = asyncio.run(work(source, saved))
    nouns = {"players": "player", "rooms": "room"} if saved else {}
    nouns |= {"games": "archived game"} if source.has_dump else {"unarchived": "finished game"}
    what = ", ".join(f"{counts[it]:,} {nouns[it]}{'s' * (counts[it] != 1)}" for it in nouns)
    print(
        f"Restored {what}, {_as_of(source.taken_at)}, from {name}. Players kept out:"
        f" {counts['deleted']:,} deleted and {counts['banned']:,} banned since then.",
        file=sys.stderr,
    )


def stop_as_on_ctrl_c() -> None:
    """So that the work gets to tidy up, however it is told to stop."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for signum in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(signum, lambda *_: signal.raise_signal(signal.SIGINT))


@contextmanager
def _readable_twice(path: Path) -> Iterator[IO[bytes]]:
    with nullcontext(sys.stdin.buffer) if path == _STREAM else path.open("rb") as source:
        if source.isatty():
            raise Failed(_TERMINAL)
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile() as copy:
            with _explaining(
                f"can't copy the backup to {tempfile.gettempdir()}", "nothing changed"
            ):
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
    except AioRpcError as error:
        refusal = refusal_in(error)
        cause = "it or its database is down" if refusal.grounds is Grounds.UNAVAILABLE else refusal
        raise SystemExit(f"outflank: the archive failed ({cause}), so {consequence}") from None
    except OutOfMemoryError:
        raise SystemExit(f"outflank: Redis is full, so {consequence}: raise maxmemory") from None
    except calls.OUTAGES as error:
        raise SystemExit(f"outflank: Redis failed ({error}), so {consequence}") from None
    except OSError as error:
        raise SystemExit(f"outflank: {file_trouble}: {error.strerror}") from None


@contextmanager
def _progress(text: str) -> Iterator[Callable[[float], None]]:
    console = Console(stderr=True)
    options: dict[str, Any] = {"redirect_stdout": False, "disable": not console.is_terminal}
    with Progress(text, console=console, transient=True, **options) as progress:
        task = progress.add_task("", total=None)
        yield lambda count: progress.advance(task, count)


def _name(path: Path, stream: str) -> str:
    return f"standard {stream}" if path == _STREAM else str(path)


def _as_of(taken_at: int) -> str:
    return f"as of {datetime.fromtimestamp(taken_at / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"
