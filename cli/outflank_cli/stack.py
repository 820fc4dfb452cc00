"""The whole system as processes on one machine, and how they find each other."""

import http.client
import json
import os
import random
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path

from outflank_cli import children, stores
from outflank_cli.children import Child
from outflank_contracts.parts import BEHIND_GATEWAY, PARTS, Part
from outflank_runtime.process.settings import PREFIX

# Whatever was acknowledged is on disk already, so killing a slow part loses nothing.
STOP_SECONDS = 10
# Below the range from which outgoing connections get their ports, so that none of those takes the
# port of a child that is being restarted.
_BLOCKS = range(20_000, 32_000, 20)
_claims: list[socket.socket] = []


def free_ports() -> Iterator[int]:
    """Ports that no other stack on this machine is given for as long as this process lives."""
    for first in random.sample(_BLOCKS, len(_BLOCKS)):
        # A child takes seconds to listen, so a block is claimed by the UDP port of its number.
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", first))
        except OSError:
            claim.close()
            continue
        _claims.append(claim)
        yield from filter(_is_free, range(first, first + _BLOCKS.step))


def _is_free(port: int) -> bool:
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


class Stack:
    def __init__(
        self, data: Path, host: str, port: int, replicas: Mapping[str, int] | None = None
    ) -> None:
        self._data = data
        self._host = host
        self._free = (each for each in free_ports() if each != port)
        ports = {
            name: [next(self._free) for _ in range((replicas or {}).get(name, 1))] for name in PARTS
        }
        ports["gateway"][0] = port
        redis, redis_url = stores.redis(data, next(self._free))
        nats, nats_url = stores.nats(data, next(self._free))
        self.shared = {"redis_url": redis_url, "nats_url": nats_url}
        for part in BEHIND_GATEWAY:
            replicas_at = ",".join(f"127.0.0.1:{each}" for each in ports[part.name])
            self.shared[part.address_setting] = f"ipv4:{replicas_at}"
        self.stores = [redis, nats]
        self.services = [self._service(PARTS[name], each) for name in PARTS for each in ports[name]]

    @property
    def children(self) -> list[Child]:
        return self.stores + self.services

    def write_metrics_targets(self) -> None:
        """In the form that Prometheus's `file_sd_configs` reads."""
        targets = [
            {
                "targets": [f"127.0.0.1:{child.env[f'{PREFIX}METRICS_PORT']}"],
                "labels": {"component": child.name},
            }
            for child in self.services
        ]
        (self._data / "metrics.json").write_text(json.dumps(targets, indent=2))

    def stages(self) -> list[tuple[list[Child], Callable[[], bool]]]:
        """What to start, in order, each with how to tell that it is up.

        What `/readyz` doesn't wait for starts early, so that no visitor misses it.
        """
        early = [each for each in self.services if not PARTS[each.name].is_for_play]
        rest = [each for each in self.services if PARTS[each.name].is_for_play]
        return [
            (self.stores, lambda: all(map(_listens, self.stores))),
            (early, lambda: all(map(_listens, early))),
            (rest, self.is_ready),
        ]

    def is_ready(self) -> bool:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._host, self._host)
        # A gateway answers only for the parts that it needs for play.
        return all(
            _answers_ready(host, child.port) if child.name == "gateway" else _listens(child)
            for child in self.services
        )

    def stop(self) -> None:
        groups = (
            [child for child in self.services if PARTS[child.name].stop_order == order]
            for order in sorted({part.stop_order for part in PARTS.values()})
        )
        children.stop(*groups, self.stores, seconds=STOP_SECONDS)

    def _service(self, part: Part, port: int) -> Child:
        settings = self.shared | {
            "host": self._host if part.name == "gateway" else "127.0.0.1",
            "port": str(port),
            "metrics_port": str(next(self._free)),
        }
        defaults = {"log_format": "text", "log_level": "warning"}
        if part.name == "profile":
            defaults |= {"linger_seconds": "2"}  # no other release runs beside this one
        if part.name == "archive":
            defaults |= {"database_url": f"sqlite:///{self._data / 'archive.sqlite3'}"}
        if part.ai_pool == "light":
            settings |= {"ai_pool": "light", "ai_slots": "2"}
        if part.ai_pool == "heavy":
            settings |= {"ai_pool": "heavy"}
            defaults |= {"ai_slots": str(min(os.cpu_count() or 1, 8))}
        unset = {
            name: value for name, value in _variables(defaults).items() if name not in os.environ
        }
        command = [sys.executable, "-P", "-m", "outflank_cli", "service", part.service]
        return Child(part.name, command, port, unset | _variables(settings))


def _variables(settings: Mapping[str, str]) -> dict[str, str]:
    return {f"{PREFIX}{name.upper()}": value for name, value in settings.items()}


def _listens(child: Child) -> bool:
    try:
        socket.create_connection(("127.0.0.1", child.port), timeout=1).close()
    except OSError:
        return False
    return True


def _answers_ready(host: str, port: int) -> bool:
    connection = http.client.HTTPConnection(host, port, timeout=2.5)
    with closing(connection), suppress(OSError, http.client.HTTPException):
        connection.request("GET", "/readyz")
        return connection.getresponse().status == 200
    return False
