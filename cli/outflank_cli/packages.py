"""Unpacks packages into a folder, without root. Each `from_` way returns whether it worked."""

import asyncio
import subprocess
import tempfile
from pathlib import Path

_DEBIAN_KEYS = "/usr/share/keyrings/debian-archive-keyring.gpg"


async def install(names: list[str], folder: Path) -> None:
    """From conda-forge. The Dockerfile runs this with no other module of ours beside it."""
    import rattler

    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], names, virtual_packages=system)
    await rattler.install(packages, folder, show_progress=False)


def from_conda_forge(name: str, folder: Path) -> bool:
    try:
        asyncio.run(install([name], folder))
    except Exception:  # rattler's errors have no common base
        return False
    return True


def from_debian(name: str, folder: Path, release: str | None = None) -> bool:
    """Without what it depends on, which is enough for a self-contained program.

    From the system's own release, or from another on the same mirror.
    """
    with tempfile.TemporaryDirectory() as scratch:

        def run(*command: str | Path) -> str:
            done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=True)
            return done.stdout

        # Package lists of our own, since the system's may be missing and only root can update them.
        apt = ["apt-get", "-qq", f"-oDir::State::Lists={scratch}", f"-oDir::Cache={scratch}"]
        try:
            if release:
                listed = run(*apt, "indextargets", "--no-release-info", "--format", "$(REPO_URI)")
                mirrors = sorted({each for each in listed.split() if each.endswith("/debian/")})
                sources = Path(scratch, "sources")
                sources.mkdir()
                lines = (f"deb [signed-by={_DEBIAN_KEYS}] {it} {release} main" for it in mirrors)
                (sources / "other.list").write_text(next(lines, ""))
                apt += ["-oDir::Etc::SourceList=/dev/null", f"-oDir::Etc::SourceParts={sources}"]
            run(*apt, "update")
            run(*apt, "download", name)
            for package in Path(scratch).glob("*.deb"):
                run("dpkg", "-x", package, folder.resolve())
        except (OSError, subprocess.CalledProcessError):
            return False
    return True
