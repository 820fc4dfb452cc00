"""Finds Redis and NATS on PATH, or else obtains them once into a cache folder, without root."""

import fcntl
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from outflank_cli import packages
from outflank_runtime.process.startup import CannotStart


@dataclass(frozen=True)
class Program:
    # Also the name of its package in conda-forge and in Debian.
    name: str
    oldest: tuple[int, int]
    # Its name in Homebrew, Fedora and Arch.
    short_name: str


REDIS = Program("redis-server", (6, 2), "redis")
NATS = Program("nats-server", (2, 9), "nats-server")

_INSTALLERS = {
    "apt-get": "sudo apt-get install {0.name}",
    "brew": "brew install {0.short_name}",
    "dnf": "sudo dnf install {0.short_name}",
    "pacman": "sudo pacman -S {0.short_name}",
}


def find(program: Program) -> Path:
    if (on_path := shutil.which(program.name)) and _works(program, Path(on_path)):
        return Path(on_path)
    try:
        cache = platformdirs.user_cache_path("outflank", ensure_exists=True)
        with (cache / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if cached := _cached(program, cache / program.name):
                return cached
    except OSError as error:
        raise CannotStart(
            f"can't keep {program.name} in {error.filename}: {error.strerror}"
        ) from None
    installer = next((line for tool, line in _INSTALLERS.items() if shutil.which(tool)), None)
    advice = installer.format(program) if installer else "install it and put it on PATH"
    version = ".".join(map(str, program.oldest))
    raise CannotStart(
        f"{program.name} {version} or newer is missing and can't be fetched: {advice}"
    )


def _cached(program: Program, folder: Path) -> Path | None:
    def working() -> Path | None:
        paths = (folder / each / program.name for each in ("bin", "usr/bin", "usr/sbin"))
        return next((path for path in paths if _works(program, path)), None)

    if path := working():
        return path
    print(f"Fetching {program.name} into {folder}", file=sys.stderr)
    for unpack in (packages.from_conda_forge, packages.from_debian):
        shutil.rmtree(folder, ignore_errors=True)
        if unpack(program.name, folder) and (path := working()):
            return path
    return None


def _works(program: Program, path: Path) -> bool:
    try:
        said = subprocess.run([path, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return False
    version = re.search(r"v=?(\d+)\.(\d+)", said)
    return version is not None and (int(version[1]), int(version[2])) >= program.oldest
