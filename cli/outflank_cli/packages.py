"""Unpacks packages into a folder, without root. Each way returns whether it worked."""

import asyncio
import subprocess
import tempfile
from pathlib import Path


def from_conda_forge(name: str, folder: Path) -> bool:
    import rattler

    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], [name], virtual_packages=system)
        await rattler.install(packages, folder, show_progress=False)

    try:
        asyncio.run(install())
    except Exception:  # rattler's errors have no common base
        return False
    return True


def from_debian(name: str, folder: Path) -> bool:
    """Without what it depends on, which is enough for a self-contained program."""
    with tempfile.TemporaryDirectory() as scratch:

        def run(*command: str | Path) -> None:
            subprocess.run(command, cwd=scratch, capture_output=True, check=True)

        # Package lists of our own, since the system's may be missing and only root can update them.
        apt = "apt-get", "-qq", f"-oDir::State::Lists={scratch}", f"-oDir::Cache={scratch}"
        try:
            run(*apt, "update")
            run(*apt, "download", name)
            for package in Path(scratch).glob("*.deb"):
                run("dpkg", "-x", package, folder.resolve())
        except (OSError, subprocess.CalledProcessError):
            return False
    return True
