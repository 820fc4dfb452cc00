"""Finds Valkey or Redis, and NATS, on PATH, or else fetches them once, without root."""

import fcntl
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import platformdirs

from outflank_cli import packages
from outflank_runtime.process.startup import CannotStart


@dataclass(frozen=True)
class Program:
    # Any of these will do from PATH. The first is the one to fetch, and its name in conda-forge.
    # The last is a package in every release of Debian.
    names: tuple[str, ...]
    oldest: tuple[int, int]
    # Its name in Homebrew, Fedora and Arch.
    short_name: str
    # The version to fetch. Without one, it is the newest in conda-forge, or else Debian's.
    pinned: str | None = None
    # A release of Debian to try before the system's own, whose version its makers may have dropped.
    newer_in: str | None = None


REDIS = Program(("valkey-server", "redis-server"), (6, 2), "valkey", pinned="9.1.0")
# For a restore: only it opens both Redis's RDB files and Valkey's, expired keys and all.
VALKEY = Program(("valkey-server",), (9, 1), "valkey", pinned=REDIS.pinned)
NATS = Program(("nats-server",), (2, 9), "nats-server", newer_in="forky")

_INSTALLERS = {
    "apt-get": "sudo apt-get install {debian}",
    "brew": "brew install {short}",
    "dnf": "sudo dnf install {short}",
    "pacman": "sudo pacman -S {short}",
}


def find(program: Program) -> Path:
    for name in program.names:
        if (on_path := shutil.which(name)) and _works(program, Path(on_path)):
            return Path(on_path)
    try:
        cache = platformdirs.user_cache_path("outflank", ensure_exists=True)
        with (cache / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if cached := _cached(program, cache):
                return cached
    except OSError as error:
        raise CannotStart(
            f"can't keep {program.names[0]} in {error.filename}: {error.strerror}"
        ) from None
    installer = next(
        (line for tool, line in _INSTALLERS.items() if shutil.which(tool)),
        "install it and put it on PATH",
    )
    advice = installer.format(debian=program.names[-1], short=program.short_name)
    names, version = " or ".join(program.names), ".".join(map(str, program.oldest))
    raise CannotStart(f"{names} {version} or newer is missing and can't be fetched: {advice}")


def _cached(program: Program, cache: Path) -> Path | None:
    name, pinned = program.names[0], program.pinned
    folder = cache / f"{name}-{pinned or program.newer_in}"

    def working() -> Path | None:
        paths = (folder / each / name for each in ("bin", "usr/bin", "usr/sbin"))
        return next((path for path in paths if _works(program, path)), None)

    if path := working():
        return path
    print(f"Fetching {name} into {folder}", file=sys.stderr)
    ways = [partial(packages.from_conda_forge, f"{name} =={pinned}" if pinned else name)]
    if not pinned:
        ways += [partial(packages.from_debian, name, release=it) for it in (program.newer_in, None)]
    for unpack in ways:
        shutil.rmtree(folder, ignore_errors=True)
        if unpack(folder) and (path := working()):
            return path
    return None


def _works(program: Program, path: Path) -> bool:
    try:
        said = subprocess.run([path, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return False
    version = re.search(r"v=?(\d+)\.(\d+)", said)
    return version is not None and (int(version[1]), int(version[2])) >= program.oldest
