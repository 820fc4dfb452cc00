"""The data folder of `outflank serve`: who is using it, and how other commands reach that site."""

import fcntl
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from outflank_runtime.process.startup import CannotStart

if TYPE_CHECKING:
    from outflank_runtime.process.settings import Settings

DEFAULT_DATA = platformdirs.user_data_path("outflank")
_ADDRESSES = "addresses.json"


@contextmanager
def own(data: Path) -> Iterator[Path]:
    """Two servers writing to one folder would damage it."""
    try:
        data.mkdir(parents=True, exist_ok=True)
        lock = (data / "lock").open("w")
    except OSError as error:
        raise CannotStart(f"can't keep data in {data}: {error.strerror}") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CannotStart(f"another outflank is using {data}: choose another --data") from None
        try:
            yield data
        finally:
            (data / _ADDRESSES).unlink(missing_ok=True)


def publish_addresses(data: Path, settings: Mapping[str, str]) -> None:
    (data / _ADDRESSES).write_text(json.dumps(dict(settings), indent=2))


def running_site(data: Path | None) -> "Settings":
    """From the folder; or, with none named, from the environment if that has addresses."""
    from outflank_runtime.process import settings

    addresses = "REDIS_URL", "PROFILE_ADDRESS", "ARCHIVE_ADDRESS"
    if data is None and any(os.environ.get(settings.PREFIX + each) for each in addresses):
        return settings.from_environment()
    folder = data or DEFAULT_DATA
    try:
        return settings.Settings(**json.loads((folder / _ADDRESSES).read_text()))
    except OSError:
        advice = "start it first" if data else "name its --data"
        raise CannotStart(f"no outflank serve is running in {folder}: {advice}") from None
