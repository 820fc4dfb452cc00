"""Passwords are hashed with argon2id, in threads, so that the event loop never waits on one."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from outflank_contracts.refusal import Grounds, Refused

SHORTEST = 8
# OWASP's recommended cost. Two threads bound the memory that a crowd signing in can take.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_THREADS = ThreadPoolExecutor(2, "argon2")


async def hashed(password: str) -> str:
    if len(password) < SHORTEST:
        reason = f"A password needs at least {SHORTEST} characters."
        raise Refused(Grounds.INVALID, "bad_password", reason)
    return await asyncio.wrap_future(_THREADS.submit(_HASHER.hash, _composed(password)))


async def matches(stored: str, password: str) -> bool:
    try:
        return await asyncio.wrap_future(
            _THREADS.submit(_HASHER.verify, stored, _composed(password))
        )
    except VerifyMismatchError:
        return False


def _composed(password: str) -> str:
    """Keyboards differ in how they spell one letter."""
    return unicodedata.normalize("NFKC", password)
