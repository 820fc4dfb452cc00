"""What stands for a caller's address in every call and key, the same at all gateways.

There are few enough IPv4 addresses to try them all against a plain digest, so this one has a
secret. That is in NATS, since in Redis it would lie beside the digests, and in every backup.
"""

import hashlib
import secrets
from contextlib import suppress

from nats.errors import Error as NatsError
from nats.js.api import DiscardPolicy
from nats.js.errors import APIError

from outflank_gateway.limits.addresses import EXEMPT
from outflank_runtime.nats.bus import Bus

STREAM, SUBJECT = "OUTFLANK_ALIASES", "outflank.aliases"
AGREE_SECONDS = 0.25


class Aliases:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        # Until NATS answers, this gateway counts addresses apart from the others.
        self._secret = secrets.token_bytes(32)
        self._agreed_on = 0

    def of(self, address: str) -> str:
        if address == EXEMPT:
            return EXEMPT
        return hashlib.blake2b(address.encode(), key=self._secret, digest_size=12).hexdigest()

    async def are_agreed(self) -> bool:
        return bool(self._agreed_on) and await self._bus.is_connected()

    async def agree(self) -> None:
        """On each connection, since NATS may have lost its disk. Then the secret is put back."""
        if self._agreed_on != (connection := self._bus.connection):
            with suppress(NatsError):
                self._bus.require_connection()
                self._secret, self._agreed_on = await self._first_offered(), connection

    async def _first_offered(self) -> bytes:
        await self._bus.declare(
            name=STREAM, subjects=[SUBJECT], max_msgs=1, discard=DiscardPolicy.NEW
        )
        jetstream = self._bus.nats.jetstream(timeout=2)
        with suppress(APIError):  # another gateway was first
            await jetstream.publish(SUBJECT, self._secret)
        return (await jetstream.get_last_msg(STREAM, SUBJECT)).data or b""
