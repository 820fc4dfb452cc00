"""Lua scripts, sent to Redis in batches.

Through redis-py's pool, a move's two calls would take about a third of the room service's CPU.
So each script keeps a connection to each node, and the calls that gather while one batch is with
Redis go as the next, where they also share an fsync and a wait for replicas. Anything unusual is
left to redis-py.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import hiredis
from redis.asyncio import Redis, RedisCluster
from redis.exceptions import RedisError, ResponseError, SlotNotCoveredError

TIMEOUT_SECONDS = 2

Argument = str | bytes | int | float
_FAILED = object()


class Script:
    def __init__(self, redis: Redis, source: str, is_tentative: bool = False) -> None:
        self._is_tentative = is_tentative
        self._redis = redis
        self._plain = redis.register_script(source)
        self._lines: dict[str, _Line] = {}

    async def __call__(self, keys: Sequence[str], args: Sequence[Argument] = ()) -> Any:
        answer = _FAILED
        if line := self._line(keys[0]):
            answer = await line.ask(("EVALSHA", self._plain.sha, len(keys), *keys, *args))
        # redis-py loads a missing script, follows a moved slot, reconnects, or raises the error.
        return await self._plain(keys, args) if answer is _FAILED else answer

    def _line(self, key: str) -> "_Line | None":
        redis: Redis | RedisCluster = self._redis
        if not isinstance(redis, RedisCluster):
            if not self._lines:
                pool: Any = redis.connection_pool  # which closes it, with the rest
                self._lines[""] = _Line(pool.get_available_connection(), self._is_tentative)
            return self._lines[""]
        with suppress(SlotNotCoveredError):
            if node := redis.get_node_from_key(key):
                if node.name not in self._lines:
                    self._lines[node.name] = _Line(node.acquire_connection(), self._is_tentative)
                return self._lines[node.name]
        return None


class _Line:
    def __init__(self, connection: Any, is_tentative: bool) -> None:
        self._is_tentative = is_tentative
        connection.socket_timeout = None  # one timer for a batch, rather than one for each reply
        self._connection = connection
        self._next: list[tuple[bytes, asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    def ask(self, command: Any) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        answer = loop.create_future()
        self._next.append((hiredis.pack_command(command), answer))
        self._sender = self._sender or loop.create_task(self._send())
        return answer

    async def _send(self) -> None:
        try:
            while self._next:
                batch, self._next = [each for each in self._next if not each[1].cancelled()], []
                if not batch:
                    return
                try:
                    async with asyncio.timeout(TIMEOUT_SECONDS):
                        await self._exchange(batch)
                except (RedisError, TimeoutError):
                    # Otherwise a late reply would be taken for another call's.
                    await self._connection.disconnect(nowait=True)
                    for _, answer in batch + self._next:
                        _settle(answer, _FAILED)
                    self._next = []
        finally:
            self._sender = None

    async def _exchange(self, batch: list[tuple[bytes, asyncio.Future[Any]]]) -> None:
        self._connection.touches_data = not self._is_tentative
        await self._connection.send_packed_command(b"".join([command for command, _ in batch]))
        for _, answer in batch:
            try:
                _settle(answer, await self._connection.read_response())
            except ResponseError:
                _settle(answer, _FAILED)


def _settle(answer: asyncio.Future[Any], value: object) -> None:
    if not answer.done():
        answer.set_result(value)
