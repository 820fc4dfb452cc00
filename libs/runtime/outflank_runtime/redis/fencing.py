"""Connections that hold back each answer until Redis's replicas have all that lies behind it.

That goes for reads too: a repeated command finds its own receipt, and a watcher is shown a move,
before any replica need have either. With no replicas, nothing is added but a count of them.
"""

import secrets
from collections import deque
from importlib import resources
from typing import Any

import hiredis
from redis import exceptions
from redis._parsers.helpers import parse_info
from redis.asyncio.connection import Connection
from redis.crc import key_slot

from outflank_runtime.process.redis_url import Node
from outflank_runtime.redis.replicas import Replicas
from outflank_runtime.redis.sentinels import Sentinels

# Under the two seconds after which a call is given up, and well over a slow disk's fsync.
WAIT_MS = 500

_FENCE = resources.files(__package__).joinpath("fence.lua").read_text("utf-8")
# It comes between the caller's answers and the fence's.
_MARK = secrets.token_hex(8).encode()
_WITHOUT_DATA = {"AUTH", "CLIENT", "CLUSTER", "COMMAND", "CONFIG", "HELLO", "INFO", "PING"}
_WITHOUT_DATA |= {"ASKING", "PSYNC", "READONLY", "REPLCONF", "SCRIPT", "SELECT", "TIME"}


class NotReplicated(exceptions.ConnectionError):
    """The command may have had its effect, as when its answer is lost."""


class Fences:
    def __init__(self, sentinels: Sentinels | None) -> None:
        self._sentinels = sentinels
        self._replicas: dict[Node, Replicas] = {}
        # Whether every server is known to sync each write. With any other, WAITAOF would hang.
        self.reach_disks = False

    def on(self, kind: type[Connection]) -> type[Connection]:
        return type(f"Fenced{kind.__name__}", (_Fenced, kind), {"_fences": self})

    def replicas_of(self, node: Node) -> Replicas:
        if node not in self._replicas:
            self._replicas[node] = Replicas(node, self._sentinels)
        return self._replicas[node]


class _Fenced(Connection):
    _fences: Fences
    # Whether what is sent next reads or writes any key. `pack_command` sets it.
    touches_data = False
    # Both are None until the first such command after connecting.
    _replicas: Replicas | None = None
    _key: str | None = None
    # How many answers follow the mark, while it is on its way.
    _after_mark = 0

    def __init__(self, **options: Any) -> None:
        self._held: deque[Any] = deque()
        super().__init__(**options)

    def pack_command(self, *args: Any) -> list[bytes]:
        self.touches_data |= args[0].partition(" ")[0] not in _WITHOUT_DATA
        return super().pack_command(*args)

    async def on_connect_check_health(self, check_health: bool = True) -> None:
        self._replicas = self._key = None
        await super().on_connect_check_health(check_health)

    async def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        touches_data, self.touches_data = self.touches_data, False
        if self._after_mark:  # the last caller left before its answers came
            await self.disconnect(nowait=True)
        self._held.clear()
        self._after_mark = 0
        if touches_data and (fence := await self._fence()):
            pieces = [command] if isinstance(command, bytes) else command
            await super().send_packed_command([*pieces, *fence], check_health)
            self._after_mark = len(fence) - 1
        else:
            await super().send_packed_command(command, check_health)

    async def read_response(self, *args: Any, **options: Any) -> Any:
        if self._after_mark:
            try:
                await self._pass_fence()
            except BaseException:
                self._held.clear()
                await self.disconnect(nowait=True)
                raise
        if not self._held:
            return await super().read_response(*args, **options)
        if isinstance(answer := self._held.popleft(), exceptions.ResponseError):
            raise answer
        return answer

    async def _fence(self) -> list[bytes]:
        if not self.is_connected:
            await self.connect_check_health(check_health=False)
        replicas = self._replicas or self._fences.replicas_of(Node(self.host, self.port))
        if replicas.take_turn_to_count() or not self._replicas:
            await self.send_command("INFO", "replication")
            replicas.count(parse_info(await self.read_response()))  # type: ignore[no-untyped-call]
            self._replicas = replicas
        if not replicas.may_exist:
            return []
        self._key = self._key or await self._key_of_this_node()
        count = replicas.to_wait_for
        fence: list[Any] = [("ECHO", _MARK), ("EVAL", _FENCE, 1, self._key)]
        fence.append(("WAIT", count, WAIT_MS))
        if self._fences.reach_disks:
            # A replica answers the first wait before it tells of its fsync. Sent alone, WAITAOF
            # would hear of that only with the replica's next heartbeat, up to a second later.
            fence.append(("WAITAOF", 1, min(count, 1), WAIT_MS))
        return [hiredis.pack_command(each) for each in fence]

    async def _key_of_this_node(self) -> str:
        greeting: Any = self.handshake_metadata or {}
        if greeting.get(b"mode") != b"cluster":
            return "fence:0"
        await self.send_command("CLUSTER", "NODES")
        (own,) = (it for it in (await self.read_response()).splitlines() if b"myself" in it)
        ranges = (it.split(b"-") for it in own.split()[8:] if not it.startswith(b"["))
        slots = [range(int(each[0]), int(each[-1]) + 1) for each in ranges]
        for key in (f"fence:{number}" for number in range(2**18 if slots else 0)):
            if any(key_slot(key.encode()) in each for each in slots):
                return key
        raise NotReplicated("this node of Redis has no slots")

    async def _pass_fence(self) -> None:
        following, self._after_mark = self._after_mark, 0
        while (answer := await self._next()) != _MARK:
            self._held.append(answer)
        answers = [await self._next() for _ in range(following)]
        if errors := [each for each in answers if isinstance(each, exceptions.ResponseError)]:
            # A cluster's client learns from these where a key has gone.
            if all(isinstance(each, exceptions.ResponseError) for each in self._held):
                self._key = None
                return
            raise NotReplicated(f"Redis can't wait for its replicas: {errors[0]}")
        _, copies, *synced = answers
        for on_primary, on_replicas in synced:
            copies = copies if on_primary and on_replicas else 0
        if not (self._replicas and await self._replicas.are_enough(copies)):
            raise NotReplicated(f"Redis's replicas don't confirm its writes: {copies} did")

    async def _next(self) -> Any:
        try:
            return await super().read_response()
        except exceptions.ResponseError as error:
            return error
