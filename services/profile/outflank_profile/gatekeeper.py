"""Checks tokens, passwords and recovery codes, and limits how fast they can be guessed."""

from collections.abc import Awaitable, Callable

from redis.asyncio import Redis

from outflank.profile.v1.account_pb2 import Proof
from outflank.profile.v1.record_pb2 import Account, PlayerRecord
from outflank_profile import credentials, names, passwords, standing
from outflank_profile.store import Stores
from outflank_runtime import restoring
from outflank_runtime.capacity import FOR_GUESTS, Capacity
from outflank_runtime.rates import Limit, Rates
from outflank_runtime.refusal import Grounds, Refused

_WINDOW = 15 * 60
# The tight limit is on a name and an address together, so that a stranger can't easily lock a
# player out. The one on an address alone leaves room for a school.
FROM_ONE_PLACE = Limit("guess", 10, _WINDOW, "wrong tries for this account")
FROM_ANYWHERE = Limit("account", 100, _WINDOW, "sign-in attempts for this account")
FROM_ADDRESS = Limit("address", 300, _WINDOW, "sign-ins and sign-ups from your network")
GUESTS = Limit("guests", 500, 3600, "new players from your network")


class Gatekeeper:
    def __init__(self, redis: Redis, stores: Stores, rates: Rates, capacity: Capacity) -> None:
        self._redis = redis
        self._stores = stores
        self._rates = rates
        self._capacity = capacity

    async def by_token(self, token: str) -> PlayerRecord:
        await restoring.require_open(self._redis)
        record = await self._stores.players.load(credentials.owner(token))
        if record is None:
            raise credentials.unknown()
        credentials.require(record, token)
        return record

    async def by_password(self, name: str, password: str, address: str) -> PlayerRecord:
        async def is_right(account: Account) -> bool:
            return await passwords.matches(account.password_hash, password)

        return await self._by_secret(name, address, is_right, "password")

    async def by_recovery_code(self, name: str, code: str, address: str) -> PlayerRecord:
        async def is_right(account: Account) -> bool:
            return credentials.recovers(account, code)

        return await self._by_secret(name, address, is_right, "recovery code")

    async def by_proof(self, proof: Proof) -> PlayerRecord:
        record = await self.by_token(proof.token)
        if standing.is_guest(record):
            reason = "That is for accounts. Sign up first."
            raise Refused(Grounds.FORBIDDEN, "needs_account", reason)
        return await self.by_password(record.name, proof.password, proof.address)

    async def admit_guest(self, address: str) -> None:
        await self._capacity.require_below(FOR_GUESTS, "players")
        await self._rates.spend(GUESTS, address)

    async def admit_sign_up(self, address: str) -> None:
        await self._rates.spend(FROM_ADDRESS, address)

    async def _by_secret(
        self, name: str, address: str, is_right: Callable[[Account], Awaitable[bool]], secret: str
    ) -> PlayerRecord:
        await restoring.require_open(self._redis)
        here = f"{names.key(name)} {address}"
        await self._rates.spend(FROM_ADDRESS, address)
        await self._rates.spend(FROM_ONE_PLACE, here)
        await self._rates.spend(FROM_ANYWHERE, names.key(name))
        record = await self._stores.names.holder(name)
        if record is None or not await is_right(record.account):
            reason = f"That {secret} is not right for that name."
            raise Refused(Grounds.FORBIDDEN, "wrong_secret", reason)
        await self._rates.forgive(FROM_ONE_PLACE, here)
        if record.account.banned:
            raise Refused(Grounds.FORBIDDEN, "banned", "This account has been banned.")
        return record
