import json
import subprocess
import sys

import httpx
import psutil

from outflank_cli.stack import free_ports
from tests.support.api import Player
from tests.support.data import ROOT
from tests.support.waiting import until


def test_an_edit_restarts_only_its_own_service_and_the_site_comes_from_its_source(tmp_path):
    port, log = next(free_ports()), tmp_path / "log"
    url = f"http://127.0.0.1:{port}"
    command = [
        sys.executable,
        ROOT / "dev/reload.py",
        "--port",
        str(port),
        "--data",
        tmp_path / "d",
    ]
    with (
        log.open("w") as output,
        psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT) as dev,
    ):
        try:
            until(lambda: "ready in" in log.read_text(), 120)
            assert "/src/main.tsx" in httpx.get(url).text
            assert (tmp_path / "d/addresses.json").stat().st_mode & 0o077 == 0
            scraped = json.loads((tmp_path / "d/metrics.json").read_text())[0]["targets"][0]
            assert "outflank_" in httpx.get(f"http://{scraped}/metrics").text
            assert "html" not in httpx.get(f"{url}/readyz").headers.get("content-type", "")
            room = Player(url).create("local")
            (ROOT / "services/timer/outflank_timer/ticker.py").touch()
            until(lambda: "Restarting timer\n" in log.read_text())
            assert httpx.get(f"{url}/api/v1/rooms/{room['id']}").status_code == 200
            children = dev.children()
        finally:
            dev.terminate()
    assert [child for child in children if child.is_running()] == []
