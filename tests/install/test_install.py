"""Installs the committed project as a user would. Slow, so `make test-install` runs it apart."""

import re
import subprocess
import sys

import httpx
import pytest

from tests.support.data import ROOT
from tests.support.served import Served

pytestmark = pytest.mark.timeout(1200)

GIT_URL = f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_outflank_serves_the_site_outside_the_checkout(tmp_path, route):
    def pip(*args):
        subprocess.run([tmp_path / "venv/bin/pip", "--quiet", *args], cwd=tmp_path, check=True)

    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    if route == "wheel":
        pip("wheel", "--no-deps", ROOT)
    pip("install", next(tmp_path.glob("*.whl"), GIT_URL), "-c", ROOT / "requirements/run.txt")
    licences = {each.stem: each.read_text() for each in tmp_path.rglob("*_engine/licences/*.txt")}
    assert "Redistribution" in licences["nanobind"]
    assert "MIT License" in licences["robin_map"]

    with Served(tmp_path / "data", program=tmp_path / "venv/bin/outflank") as served:
        script = re.search(r'src="(/assets/[^"]+\.js)"', httpx.get(served.url).text)[1]
        assert "javascript" in httpx.get(served.url + script).headers["content-type"]
        player = served.player()
        room = player.create("computer", level="expert", colour="white")
        player.wait(room, lambda room: room["game"]["moves"])
