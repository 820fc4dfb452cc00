"""The stack on three nodes, each with a Redis and a Sentinel as the chart runs them, and a NATS."""

import os
import shutil
import signal
import subprocess
from contextlib import suppress

import redis

from outflank_cli import programs, stores
from outflank_cli.children import Child
from tests.faults.wired import Watched
from tests.support.clustered import nats_node
from tests.support.data import ROOT
from tests.support.link import Link
from tests.support.waiting import until

SCRIPT = ROOT / "deploy/helm/files/redis-node.sh"
NAME, PASSWORD = "outflank", "secret"
SERVICES_SOURCE = "127.0.0.1"


class Node:
    """Others reach it through links, which tell its own connections by their source address."""

    def __init__(self, data, place, ports):
        self.data, self.source = data / f"node{place}", f"127.0.0.{10 + place}"
        self.data.mkdir()
        self.place, self.port, self.sentinel_port = place, next(ports), next(ports)
        self.link, self.sentinel_link = Link(self.port), Link(self.sentinel_port)
        patience = {"password": PASSWORD, "socket_timeout": 2, "retry": None, "protocol": 2}
        self.client = redis.Redis("127.0.0.1", self.port, **patience)
        self.watcher = redis.Redis("127.0.0.1", self.sentinel_port, **patience)

    def join(self, nodes):
        stores.redis(self.data, self.port)  # for its settings
        self.disk = self.data / "redis"
        self._config = (self.disk / "redis.conf").rename(self.data / "redis.conf")
        self.env = {
            "NODES": " ".join(f"127.0.0.1,{it.link.port},{it.sentinel_link.port}" for it in nodes),
            "POD": f"redis-{self.place}",
            "REDISCLI_AUTH": PASSWORD,
            "DATA": str(self.disk),
            "CONFIG": str(self._config),
            "PORT": str(self.port),
            "SENTINEL_PORT": str(self.sentinel_port),
            "PATH": f"{programs.find(programs.VALKEY).parent}:{os.environ['PATH']}",
            "LC_ALL": "C",
        }
        self.server = self._child("redis", "server", self.port)
        self.sentinel = self._child("sentinel", "sentinel", self.sentinel_port)

    def run(self, command):
        return subprocess.run(["sh", SCRIPT, command], env=os.environ | self.env).returncode

    def lose_its_disk(self):
        shutil.rmtree(self.disk)
        self.disk.mkdir()

    def _child(self, name, command, port):
        options = "--bind", "127.0.0.1", "--bind-source-addr", self.source
        log = self.data / f"{name}.log"
        return Child(name, ["sh", SCRIPT, command, *options], port, self.env, log)


class Replicated(Watched):
    def __init__(self, data, replicas=None):
        super().__init__(data, replicas)
        self.nodes = [Node(data, place, self._free) for place in range(3)]
        routes = [next(self._free) for _ in self.nodes]
        for node, route in zip(self.nodes, routes, strict=True):
            node.join(self.nodes)
            node.nats = nats_node(node.data, next(self._free), route, routes)
        self.stores = [it for node in self.nodes for it in (node.sentinel, node.server, node.nats)]
        sentinels = ",".join(f"127.0.0.1:{node.sentinel_link.port}" for node in self.nodes)
        self.shared |= {
            "redis_url": f"redis+sentinel://:{PASSWORD}@{sentinels}/{NAME}",
            "nats_url": ",".join(f"nats://127.0.0.1:{node.nats.port}" for node in self.nodes),
            "nats_replicas": "3",
        }
        for child in self.services:
            child.env |= {f"OUTFLANK_{name.upper()}": value for name, value in self.shared.items()}

    def __exit__(self, *error):
        for child in self.stores:
            with suppress(ProcessLookupError):
                os.killpg(child.process.pid, signal.SIGKILL)
        super().__exit__(*error)
        for node in self.nodes:
            node.link.close()
            node.sentinel_link.close()

    def connect(self):
        until(self.is_whole, 120)
        login = {"password": PASSWORD, "socket_timeout": 2}
        addresses = [("127.0.0.1", node.sentinel_port) for node in self.nodes]
        return redis.Sentinel(addresses, sentinel_kwargs=login, **login).master_for(NAME)

    def primary(self, says=0):
        port = self.nodes[says].watcher.sentinel_master(NAME)["port"]
        return next(node for node in self.nodes if node.link.port == port)

    def is_whole(self):
        """Every Sentinel could promote either replica."""
        with suppress(redis.RedisError):
            primary = self.primary()
            return all(_sees_all(node.watcher, primary) for node in self.nodes)
        return False


def _sees_all(sentinel, primary):
    named = sentinel.sentinel_master(NAME)
    fit = {"flags": "slave", "master-link-status": "ok", "slave-priority": 100}
    return (
        (named["port"], named["flags"]) == (primary.link.port, "master")
        and all(fit.items() <= each.items() for each in sentinel.sentinel_slaves(NAME))
        and not any(
            each["is_sdown"] or each["is_disconnected"]
            for each in sentinel.sentinel_sentinels(NAME)
        )
        and primary.client.info("replication")["connected_slaves"] == 2
        and not sentinel.info("sentinel")["sentinel_tilt"]
    )
