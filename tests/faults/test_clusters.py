"""Clusters of Redis and of NATS, by themselves."""

import asyncio
import os
import signal
from collections import Counter

import pytest
import redis

from outflank_cli import children, stores
from outflank_cli.stack import free_ports
from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import Consumer, Puller
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from outflank_runtime.redis.fencing import NotReplicated
from tests.support.clustered import nats_node
from tests.support.waiting import until


@pytest.fixture
def nats_url(tmp_path):
    ports = free_ports()
    routes = [next(ports) for _ in range(3)]
    nodes = [nats_node(tmp_path, next(ports), route, routes) for route in routes]
    for node in nodes:
        node.start()
    until(lambda: all("metadata leader" in node.log.read_text() for node in nodes), 60)
    yield ",".join(f"nats://127.0.0.1:{node.port}" for node in nodes)
    children.stop(nodes)


async def test_a_busy_queue_gains_copies_and_is_never_taken_for_a_jammed_one(nats_url):
    lone, bus = (Bus(Settings(nats_url=nats_url, nats_replicas=each)) for each in (1, 3))
    queue, handled, stopping = queues.LIGHT, Counter(), asyncio.Event()
    for each in (lone, bus):
        await each.connect("test")
    for each in (lone, bus, lone):
        puller = Puller(each, queue)
        while not await puller.has_queue():
            await puller.fetch(1)
    jetstream = bus.nats.jetstream()
    assert (await jetstream.stream_info(queue.stream)).config.num_replicas == 3
    made = (await jetstream.consumer_info(queue.stream, queue.durable)).created

    async def handle(delivery):
        handled[delivery.payload] += 1

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(Consumer(bus, queue, handle, slots=4).run(stopping))
        for number in range(300):
            await queues.offer(bus, queue, str(number), b"%d" % number)
            tasks.create_task(queue.prepare(bus))
        while len(handled) < 300:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        stopping.set()
    assert (await jetstream.consumer_info(queue.stream, queue.durable)).created == made
    for each in (lone, bus):
        await each.close()


@pytest.fixture
def shards(tmp_path):
    """Two primaries, and a replica of the second."""
    ports, servers, buses = free_ports(), [], {}
    for name in "abc":
        (tmp_path / name).mkdir()
        server, _ = stores.redis(tmp_path / name, next(ports))
        buses[server.port] = next(ports)
        options = f"--cluster-enabled yes --cluster-port {buses[server.port]}"
        server.command += ["--requirepass", "", "--repl-diskless-sync-delay", "0", *options.split()]
        server.start()
        servers.append(server)
    until(lambda: all("Ready to accept" in server.log.read_text() for server in servers))
    first, second, replica = nodes = [redis.Redis(port=port) for port in buses]
    first.execute_command("CLUSTER ADDSLOTSRANGE", 0, 12_000)
    second.execute_command("CLUSTER ADDSLOTSRANGE", 12_001, 16_383)
    for port, bus in buses.items():
        first.execute_command("CLUSTER MEET", "127.0.0.1", port, bus)
    until(lambda: all(node.cluster("INFO")["cluster_state"] == "ok" for node in nodes))
    replica.execute_command("CLUSTER REPLICATE", second.execute_command("CLUSTER MYID"))
    until(lambda: second.pipeline(transaction=False).set("{a}", 1).wait(1, 100).execute()[1])
    yield servers
    os.kill(servers[-1].process.pid, signal.SIGCONT)
    children.stop(servers)


async def test_a_write_to_a_cluster_waits_for_the_replica_of_its_own_shard(shards):
    settings = Settings(redis_url=f"redis://127.0.0.1:{shards[0].port}", redis_cluster=True)
    async with store.connect(settings) as client:
        unreplicated, replicated = "b", "a"
        assert [await client.incr(each) for each in (unreplicated, replicated)] == [1, 1]
        os.kill(shards[-1].process.pid, signal.SIGSTOP)
        assert await client.incr(unreplicated) == 2
        with pytest.raises(NotReplicated):
            await client.incr(replicated)
