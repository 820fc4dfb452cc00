"""Checks tokens, passwords and recovery codes, and limits how fast they can be guessed."""

from redis.asyncio import Redis

from outflank.profile.v1.account_pb2 import Proof
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import names
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import credentials, passwords, repeats, standing
from outflank_profile.moderation import conduct
from outflank_profile.store import Stores
from outflank_runtime.redis import restoring
from outflank_runtime.redis.capacity import FOR_GUESTS, Capacity
from outflank_runtime.redis.rates import Limit, Rates

_WINDOW = 15 * 60
# The tight limit is on a name and an address together, so that a stranger can't easily lock a
# player out. The one on an address alone leaves room for a school.
FROM_ONE_PLACE = Limit("guess", 10, _WINDOW, "wrong tries for this account")
FROM_ANYWHERE = Limit("account", 100, _WINDOW, "sign-in attempts for this account")
FROM_ADDRESS = Limit("address", 300, _WINDOW, "sign-ins and sign-ups from your network")
WRONG_CODES = Limit("code", 10, _WINDOW, "wrong recovery codes for this account")
# Only someone who holds a session or a code can use these up, so no stranger can.
IN_ONE_SESSION = Limit("proof", 10, _WINDOW, "wrong tries for this account")
CHANGES = Limit("changes", 100, _WINDOW, "changes to this account")
RECOVERIES = Limit("recoveries", 30, _WINDOW, "recoveries of this account")
REPEATS = Limit("repeats", 10, _WINDOW, "repeats of this request")
GUESTS = Limit("guests", 500, 3600, "new players from your network")
# These count repeats too. The archive has a tighter limit on a player's new ones.
REPORTS = Limit("reports", 30, 3600, "reports")
REPORTS_FROM_ADDRESS = Limit("reports-address", 100, 3600, "reports from your network")


class Gatekeeper:
    def __init__(self, redis: Redis, stores: Stores, rates: Rates, capacity: Capacity) -> None:
        self._redis = redis
        self._stores = stores
        self._rates = rates
        self._capacity = capacity

    async def by_token(self, token: str, even_banned: bool = False) -> PlayerRecord:
        """A banned player may still export their data, and delete it."""
        await restoring.require_open(self._redis)
        record = await self._stores.players.load(credentials.owner(token))
        if record is None:
            raise credentials.unknown()
        is_banned = standing.is_banned(record)
        if not (is_banned and credentials.digest(token) in record.conduct.ended_tokens):
            credentials.require(record, token)
        if is_banned and (record.deleted or not even_banned):
            raise conduct.with_ban(credentials.unknown(), record)
        return record

    async def by_password(self, name: str, password: str, address: str) -> PlayerRecord:
        """They may be banned."""
        await restoring.require_open(self._redis)
        await self._rates.spend(FROM_ADDRESS, address)
        await self._rates.spend(FROM_ONE_PLACE, _place(name, address))
        await self._rates.spend(FROM_ANYWHERE, names.key(name))
        record = await self._stores.names.account(name)
        if record is None or not await passwords.matches(record.account.password_hash, password):
            raise _wrong("That password is not right for that name.")
        await self._rates.forgive(FROM_ONE_PLACE, _place(name, address))
        return record

    async def by_recovery_code(
        self, name: str, code: str, new_password: str, address: str
    ) -> PlayerRecord:
        """No count of wrong tries holds up the right code, which at 98 bits can't be guessed."""
        await restoring.require_open(self._redis)
        record, fingerprint = await self._stores.names.account(name), repeats.of_recovery(code)
        if record and credentials.recovers(record.account, code):
            await self._rates.spend(RECOVERIES, record.id)
            return _unless_banned(record)
        if record and await self._was_last(record, fingerprint):
            if await self.is_repeat(record, fingerprint, new_password):
                return _unless_banned(record)
            raise _wrong("That code has just been used. Sign in with the password that it set.")
        await self._rates.spend(FROM_ADDRESS, address)
        await self._rates.spend(WRONG_CODES, _place(name, address))
        raise _wrong("That recovery code is not right for that name.")

    async def by_proof(self, proof: Proof, even_banned: bool = False) -> PlayerRecord:
        record = await self.by_token(proof.token, even_banned)
        if standing.is_guest(record):
            reason = "That is for accounts. Sign up first."
            raise Refused(Grounds.FORBIDDEN, "needs_account", reason)
        await self._rates.spend(IN_ONE_SESSION, proof.token)
        await self._rates.spend(CHANGES, record.id)
        if not await passwords.matches(record.account.password_hash, proof.password):
            raise _wrong("That password is not right for that name.")
        await self._rates.forgive(IN_ONE_SESSION, proof.token)
        return record

    async def is_repeat(self, record: PlayerRecord, fingerprint: bytes, password: str) -> bool:
        """Whether this is the request that has just given the account this password."""
        if not await self._was_last(record, fingerprint):
            return False
        await self._rates.spend(REPEATS, fingerprint.hex())
        return await passwords.matches(record.account.password_hash, password)

    async def forgive_guesses(self, record: PlayerRecord, address: str) -> None:
        """They were aimed at a password that has been replaced."""
        await self._rates.forgive(FROM_ONE_PLACE, _place(record.name, address))
        await self._rates.forgive(FROM_ANYWHERE, names.key(record.name))

    async def admit_guest(self, address: str) -> None:
        await self._capacity.require_below(FOR_GUESTS, "players")
        await self._stores.networks.require_open(address)
        await self._rates.spend(GUESTS, address)

    async def admit_report(self, player_id: str, address: str) -> None:
        await self._rates.spend(REPORTS, player_id)
        await self._rates.spend(REPORTS_FROM_ADDRESS, address)

    async def admit_sign_up(self, address: str) -> None:
        await self._rates.spend(FROM_ADDRESS, address)

    async def _was_last(self, record: PlayerRecord, fingerprint: bytes) -> bool:
        return repeats.is_last(record.account, fingerprint, await self._stores.players.now())


def _place(name: str, address: str) -> str:
    return f"{names.key(name)} {address}"


def _unless_banned(record: PlayerRecord) -> PlayerRecord:
    if standing.is_banned(record):
        raise conduct.turned_away(record)
    return record


def _wrong(reason: str) -> Refused:
    return Refused(Grounds.FORBIDDEN, "wrong_secret", reason)
