"""For the Dockerfile: `programs.py PREFIX KEPT` installs the stores' programs from conda-forge.

KEPT gets only those named here, with the libraries that they load. It works in PREFIX's
place.
"""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path

from outflank_cli import packages

PACKAGES = {
    "postgresql ==18.6": ("pg_dump",),
    "valkey-server ==9.1.0": ("valkey-server",),
}


def keep(program: str, prefix: Path, kept: Path) -> None:
    loaded = subprocess.check_output(["ldd", prefix / "bin" / program], text=True)
    for library in re.findall(rf"=> ({re.escape(str(prefix))}/\S+)", loaded):
        shutil.copy(library, kept / "lib")
    subprocess.run(["strip", "-o", kept / "bin" / program, prefix / "bin" / program], check=True)
    subprocess.run([kept / "bin" / program, "--version"], check=True)


if __name__ == "__main__":
    prefix, kept = map(Path, sys.argv[1:])
    asyncio.run(packages.install(list(PACKAGES), prefix))
    for folder in ("bin", "lib"):
        (kept / folder).mkdir(parents=True)
    for programs in PACKAGES.values():
        for program in programs:
            keep(program, prefix, kept)
