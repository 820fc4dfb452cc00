"""A planned failover: the address comes to lead to another Redis, and the old one stays up."""

import pytest
import redis

from outflank_cli import children, stores
from outflank_cli.stack import free_ports
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from outflank_runtime.redis.scripts import Script
from tests.support.api import play, rewards, start_game
from tests.support.link import Link
from tests.support.running import Running
from tests.support.waiting import until

NODE = "return redis.call('INFO', 'server'):match('tcp_port:(%d+)') + 0"


@pytest.fixture
def pair(tmp_path):
    """A primary and its replica, each as a client and its port."""
    servers = []
    for name, port in zip(("old", "new"), free_ports(), strict=False):
        (tmp_path / name).mkdir()
        server, _ = stores.redis(tmp_path / name, port)
        server.command += ["--requirepass", "", "--repl-diskless-sync-delay", "0"]
        server.start()
        servers.append(server)
    old, new = clients = [redis.Redis(port=server.port) for server in servers]
    until(lambda: all("Ready to accept" in server.log.read_text() for server in servers))
    new.replicaof("127.0.0.1", servers[0].port)
    until(lambda: old.info().get("slave0", {}).get("state") == "online")
    yield list(zip(clients, (server.port for server in servers), strict=True))
    children.stop(servers)


@pytest.mark.parametrize("writes_by", ["script", "command"])
@pytest.mark.parametrize("address_lags", [False, True])
async def test_the_first_refused_write_moves_every_connection_to_the_new_primary(
    pair, writes_by, address_lags
):
    (old, old_port), (new, new_port) = pair
    with Link(old_port) as address:
        client = store.connect(Settings(redis_url=f"redis://127.0.0.1:{address.port}"))
        count, node = Script(client, "return redis.call('INCR', KEYS[1])"), Script(client, NODE)
        write = (lambda: count(["n"])) if writes_by == "script" else (lambda: client.incr("n"))
        assert [await write(), await write(), await node(["n"])] == [1, 2, old_port]

        old.execute_command("FAILOVER")
        until(lambda: (old.role()[0], new.role()[0]) == (b"slave", b"master"))
        if address_lags:
            for call in (write, lambda: node(["n"])):
                with pytest.raises(redis.ConnectionError, match="replica"):
                    await call()
        address.repoint(new_port)
        assert [await write(), await node(["n"])] == [3, new_port]
        await client.aclose()


def test_a_game_goes_on_and_is_rewarded_after_a_failover(pair, tmp_path):
    (old, old_port), (new, new_port) = pair
    with Link(old_port) as address:
        env = {"OUTFLANK_REDIS_URL": f"redis://127.0.0.1:{address.port}"}
        with Running(tmp_path, env=env) as stack:
            ann, bob = stack.player(), stack.player()
            room = play(start_game(ann, bob), [ann, bob], "f5f6")
            old.execute_command("FAILOVER")
            until(lambda: (old.role()[0], new.role()[0]) == (b"slave", b"master"))
            assert (
                ann.send(room, "moves", square="e6", turn=room["game"]["turn"]).status_code == 503
            )
            address.repoint(new_port)
            until(
                lambda: ann.send(room, "moves", square="e6", turn=room["game"]["turn"]).is_success
            )
            until(stack.is_ready)
            assert bob.do(room, "resign")["game"]["moves"] == ["f5", "f6", "e6"]
            rewards(ann, room)
            assert ann.me()["games_played"] == 1
