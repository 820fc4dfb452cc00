import socket

import grpc
import httpx
import pytest

from tests.support.api import Player
from tests.support.running import Running


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_every_address_means_those_of_both_kinds(tmp_path):
    with Running(tmp_path, env={"OUTFLANK_HOST": "::", "OUTFLANK_METRICS_HOST": "::"}) as site:
        (room,) = site.named("room")
        for host in ("127.0.0.1", "[::1]"):
            assert Player(f"http://{host}:{site.port}").create()["id"]
            metrics = f"http://{host}:{room.env['OUTFLANK_METRICS_PORT']}"
            assert "outflank_" in httpx.get(metrics, trust_env=False).text
            with grpc.insecure_channel(f"{host}:{room.port}") as channel:
                grpc.channel_ready_future(channel).result(30)
