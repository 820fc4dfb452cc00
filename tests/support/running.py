"""The stack with no supervisor, for tests that need replicas or that stop parts themselves."""

from contextlib import contextmanager, suppress
from functools import partial

import grpc
import redis
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from outflank_cli import folders
from outflank_cli.stack import Stack, free_ports
from outflank_runtime.rpc.calls import READY
from tests.support.api import Player
from tests.support.served import QUICK
from tests.support.waiting import until


class Running(Stack):
    def __init__(self, data, replicas=None, env=None):
        super().__init__(data, "127.0.0.1", next(free_ports()), replicas)
        self.data = data
        self.urls = [f"http://127.0.0.1:{child.port}" for child in self.named("gateway")]
        self.url, self.port = self.urls[0], self.named("gateway")[0].port
        for child in self.services:
            child.env = child.env | QUICK | (env or {})

    def __enter__(self):
        self.write_metrics_targets()
        folders.publish_addresses(self.data, self.shared)
        try:
            stores, *services = self.stages()
            _start(*stores)
            self.redis = self.connect()
            for stage in services:
                _start(*stage)
        except BaseException:
            self.stop()
            raise
        return self

    def connect(self):
        return redis.Redis.from_url(self.shared["redis_url"])

    def __exit__(self, *error):
        self.stop()

    def named(self, name):
        return [child for child in self.children if child.name == name]

    def player(self, token=None, gateway=0):
        return Player(self.urls[gateway], token)

    def wait_for_archive(self):
        """The site is ready without it."""

        def is_ready():
            with suppress(grpc.RpcError), grpc.insecure_channel(address) as channel:
                answer = HealthStub(channel).Check(HealthCheckRequest(service=READY), timeout=5)
                return answer.status == HealthCheckResponse.SERVING

        address = self.shared["archive_address"]
        until(is_ready, 120)

    def wait_for_all(self):
        """Until the parts that play doesn't need are reached again, by every replica."""
        for gateway in range(len(self.urls)):
            until(partial(_reaches_all, self.player(gateway=gateway)), 120)

    @contextmanager
    def without(self, *names, wait=True):
        """Kill every replica of some parts, and afterwards start them again.

        With `wait`, it ends only when the whole site is ready.
        """
        children = [child for name in names for child in self.named(name)]
        for child in children:
            child.process.kill()
            child.process.wait()
        try:
            yield
        finally:
            _start(children, self.is_ready if wait else lambda: True)


def _reaches_all(player):
    # Twice, since calls take turns among replicas.
    paths = ("/me/tournaments", "/me/collections", f"/games/{'a' * 16}") * 2
    return all(player.http.get(path).status_code != 503 for path in paths)


def _start(children, is_up):
    for child in children:
        child.start()
    until(is_up, 120)
