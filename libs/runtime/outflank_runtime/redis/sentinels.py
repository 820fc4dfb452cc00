"""Asks Redis's Sentinels which server is the primary, and whether it is about to be replaced.

redis-py believes the first Sentinel that answers, which may not have heard of a failover yet.
"""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from redis import exceptions
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.utils import str_if_bytes

from outflank_runtime.process.redis_url import Node

TIMEOUT_SECONDS = 1


@dataclass(frozen=True)
class View:
    """What one Sentinel says."""

    primary: Node
    # It grows with each failover.
    epoch: int
    # All that it knows of, up or down.
    replicas: int
    # The primary that it is replacing at this moment.
    deposing: Node | None = None


def newest(views: Sequence[View]) -> View:
    return max(views, key=lambda view: view.epoch)


def is_undisputed(node: Node, views: Sequence[View], sentinels: int) -> bool:
    is_deposed = any(view.deposing == node for view in views)
    return 2 * len(views) > sentinels and newest(views).primary == node and not is_deposed


class Sentinels:
    def __init__(self, nodes: Sequence[Node], name: str, options: Mapping[str, Any]) -> None:
        self._name = name
        patience = dict.fromkeys(("socket_timeout", "socket_connect_timeout"), TIMEOUT_SECONDS)
        options = {**options, **patience, "retry": Retry(NoBackoff(), 0)}
        self._clients = [Redis(host=host, port=port, **options) for host, port in nodes]
        self._asked: dict[Redis, asyncio.Task[View | None]] = {}
        # With why each gave no answer. Nobody waits for these until they answer again.
        self._silent: dict[Redis, str] = {}
        self._asking = asyncio.Lock()
        self._next_round: asyncio.Task[list[View]] | None = None
        # As last heard.
        self.replicas = 0

    async def primary(self) -> Node:
        if not (views := await self._views()):
            causes = "; ".join(sorted(set(self._silent.values())))
            raise exceptions.ConnectionError(f"no Sentinel names a primary: {causes}")
        return newest(views).primary

    async def vouch_for(self, node: Node) -> bool:
        """That no failover had begun by the time of this call."""
        return is_undisputed(node, await self._views(), len(self._clients))

    async def close(self) -> None:
        for task in (*self._asked.values(), *filter(None, [self._next_round])):
            task.cancel()
        for client in self._clients:
            await client.aclose()

    async def _views(self) -> list[View]:
        """Callers share a round of questions, but only one that has yet to begin."""
        self._next_round = self._next_round or asyncio.create_task(self._round())
        return await asyncio.shield(self._next_round)

    async def _round(self) -> list[View]:
        async with self._asking:
            self._next_round = None
            idle = [it for it in self._clients if it not in self._asked or self._asked[it].done()]
            self._asked |= {each: asyncio.create_task(self._ask(each)) for each in idle}
            heard = [each for each in idle if each not in self._silent]
            awaited = heard if 2 * len(heard) > len(self._clients) else idle
            answers = await asyncio.gather(*(self._asked[each] for each in awaited))
        if views := [each for each in answers if each]:
            self.replicas = newest(views).replicas
        return views

    async def _ask(self, sentinel: Redis) -> View | None:
        questions = sentinel.pipeline(transaction=False)
        # In mid-failover only the second names the new primary. In this order, a promotion
        # between the two can't give the old name the new epoch.
        questions.execute_command("SENTINEL", "MASTER", self._name)
        questions.execute_command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._name)
        try:
            fields, (host, port) = await questions.execute()
        except exceptions.RedisError as error:
            self._silent[sentinel] = str(error)
            return None
        self._silent.pop(sentinel, None)
        state = {str_if_bytes(name): str_if_bytes(value) for name, value in fields.items()}
        named, watched = Node(str_if_bytes(host), int(port)), Node(state["ip"], int(state["port"]))
        is_deposing = "failover_in_progress" in state["flags"]
        return View(
            primary=named,
            epoch=int(state["config-epoch"]),
            replicas=int(state["num-slaves"]),
            deposing=watched if is_deposing else None,
        )
