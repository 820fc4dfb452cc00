import os
import signal
import socket
import subprocess

import httpx
import psutil
import pytest

from outflank_cli.stack import free_ports
from outflank_contracts.parts import PARTS
from tests.support.api import play, start_game
from tests.support.served import OUTFLANK, Served
from tests.support.waiting import until


def fails(*args, **env):
    """The one line with which the command refuses."""
    done = subprocess.run(
        [OUTFLANK, *map(str, args)], env=os.environ | env, capture_output=True, text=True
    )
    assert done.returncode == 1, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr.removesuffix("\n").split("\n")


def are_gone(processes):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(is_gone, processes))


def listening(served):
    sockets = [each for child in served.children() for each in child.net_connections()]
    return {
        (each.laddr.ip.removeprefix("::ffff:"), each.laddr.port)
        for each in sockets
        if not each.raddr
    }


def test_each_service_is_a_process_of_its_own_on_loopback(site):
    commands = [child.cmdline() for child in site.children()]
    services = sorted(command[-1] for command in commands if "service" in command)
    assert services == sorted(part.service for part in PARTS.values())
    assert len(psutil.Process(site.process.pid).children()) == len(services) + 2  # Redis and NATS
    assert {address for address, _ in listening(site)} == {"127.0.0.1"}
    assert site.url in site.welcome


def test_games_survive_any_kind_of_stop_and_no_process_is_left(tmp_path):
    data, moves = tmp_path / "my games é", iter(["f5", "f6", "e6", "f4"])
    room = tokens = None
    for signum in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL, signal.SIGHUP):
        with Served(data) as served:
            players = [served.player(token) for token in tokens or (None, None)]
            tokens = [player.token for player in players]
            room = players[0].get(room) if room else start_game(*players)
            room = play(room, players, next(moves))
            children = served.children()
            served.process.send_signal(signum)
            if signum == signal.SIGKILL:
                until(lambda children=children: are_gone(children))
            else:
                assert served.process.wait() == 0
                assert are_gone(children)
    assert room["game"]["moves"] == ["f5", "f6", "e6", "f4"]


def test_whatever_dies_is_started_again_and_the_game_goes_on(tmp_path):
    with Served(tmp_path / "data", "--host", "0.0.0.0") as served:
        assert "Address to share: http://" in served.welcome
        assert {each for each in listening(served) if each[0] != "127.0.0.1"} == {
            ("0.0.0.0", served.port)
        }
        player = served.player()
        room = player.move(player.create("computer", level="expert"), "f5")
        children = served.children()
        for child in children:
            child.kill()
        until(lambda: are_gone(children))

        def is_ready():
            try:
                return httpx.get(f"{served.url}/readyz").is_success
            except httpx.TransportError:
                return False

        until(is_ready, 60)
        player.wait(room, lambda room: len(room["game"]["moves"]) == 2)


def test_a_busy_port_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert fails("serve", "--port", port, "--data", tmp_path) == [
            f"outflank: can't listen on 127.0.0.1 port {port}: Address already in use"
        ]
        (line,) = fails("service", "rules", OUTFLANK_PORT=str(port))
        assert f"port {port}" in line


def test_a_data_folder_that_is_in_use_or_is_a_file_is_one_clear_line(site, tmp_path):
    (tmp_path / "file").touch()
    for data, cause in ((site.data, "another outflank is using"), (tmp_path / "file", "exists")):
        (line,) = fails("serve", "--port", next(free_ports()), "--data", data)
        assert cause in line


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("OUTFLANK_LOG_LEVEL", "loud"),
        ("OUTFLANK_REPLY_MS", "-1"),
        ("OUTFLANK_AI_HEAVY_ADDRESS", "no port"),
        ("OUTFLANK_NATS_CA_FILE", __file__),
    ],
)
def test_a_bad_setting_is_one_clear_line(tmp_path, variable, value):
    serve = ("serve", "--port", next(free_ports()), "--data", tmp_path)
    for command in (serve, ("service", "room")):
        (line,) = fails(*command, **{variable: value})
        assert line.startswith(f"outflank: bad setting {variable}: ")
