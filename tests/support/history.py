"""Files as an earlier commit has them."""

import subprocess

from tests.support.data import ROOT


def has_commit(commit):
    return subprocess.run(["git", "cat-file", "-e", commit], cwd=ROOT).returncode == 0


def unpack(commit, path, folder):
    """Returns where `path` now is."""
    archive = subprocess.check_output(["git", "archive", commit, path], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder / path
