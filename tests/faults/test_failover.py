"""A Redis with a replica and no Sentinel: its address comes to lead elsewhere."""

import asyncio
import os
import signal

import pytest
import redis

from outflank_cli import children, stores
from outflank_cli.stack import free_ports
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from outflank_runtime.redis.fencing import NotReplicated
from outflank_runtime.redis.scripts import Script
from tests.faults.wired import Watched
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
    until(lambda: old.pipeline(transaction=False).set("sent", 1).wait(1, 100).execute()[1])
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


async def test_of_several_addresses_the_primary_s_is_found(pair):
    (old, old_port), (new, new_port) = pair
    nobody = next(free_ports())
    hosts = ",".join(f"127.0.0.1:{each}" for each in (nobody, new_port, old_port))
    async with store.connect(Settings(redis_url=f"valkey://{hosts}")) as client:
        assert await client.incr("n") == 1
        old.execute_command("FAILOVER")
        await asyncio.to_thread(until, lambda: new.role()[0] == b"master")
        assert await client.incr("n") == 2


@pytest.mark.parametrize("reads_by", ["script", "command", "pipeline"])
async def test_what_no_replica_has_yet_is_not_read(pair, reads_by):
    (old, old_port), (new, _) = pair
    async with store.connect(Settings(redis_url=f"redis://127.0.0.1:{old_port}")) as client:
        script = Script(client, "return redis.call('GET', KEYS[1])")
        read = {
            "script": lambda: script(["n"]),
            "command": lambda: client.get("n"),
            "pipeline": lambda: client.pipeline().get("n").execute(),
        }[reads_by]
        await read()
        replica = new.info()["process_id"]
        os.kill(replica, signal.SIGSTOP)
        old.set("n", 1)
        with pytest.raises(NotReplicated):
            await read()
        os.kill(replica, signal.SIGCONT)
        assert await read() in (b"1", [b"1"])


def test_a_move_that_redis_has_lost_is_taken_back_for_everyone(pair, tmp_path):
    (old, old_port), (new, new_port) = pair
    new.config_set("appendfsync", "everysec")
    with Link(old_port) as address:
        env = {"OUTFLANK_REDIS_URL": f"redis://127.0.0.1:{address.port}"}
        with Watched(tmp_path, env=env) as stack:
            log = stack.named("room")[0].log
            until(lambda: f"{new_port} has appendfsync everysec" in log.read_text())
            ann, bob = stack.player(), stack.player()
            kept = play(start_game(ann, bob, turn_seconds=None), [ann, bob], "f5f6")
            new.replicaof("NO", "ONE")
            move = {"square": "e6", "turn": kept["game"]["turn"]}
            until(lambda: ann.send(kept, "moves", **move).is_success)
            until(lambda: bob.is_served(kept))
            with bob.socket(kept) as socket:
                lost = socket.wait(lambda room: len(room["game"]["moves"]) == 3)
                address.repoint(new_port)
                old.shutdown(nosave=True, now=True)
                shown = socket.wait(lambda room: room["game"]["moves"] == ["f5", "f6"])
            assert shown["epoch"] > lost["epoch"]
            assert shown["version"] > lost["version"]
            until(lambda: ann.send(kept, "moves", **move | {"square": "d3"}).is_success)
            late = bob.send(kept, "moves", square="f4", turn=lost["game"]["turn"])
            assert late.json()["code"] == "stale_turn"
