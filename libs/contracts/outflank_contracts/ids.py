"""Ids of rooms, games and players: 80 random bits, safe in links, keys and subjects."""

import base64
import hashlib
import re
import secrets

_ID = re.compile(r"[a-z2-7]{16}")


def new_id() -> str:
    return _spelled(secrets.token_bytes(10))


def of_key(key: str) -> str:
    """Always the same for one key. A key that is an id stands for itself."""
    return key if is_id(key) else _spelled(hashlib.blake2b(key.encode(), digest_size=10).digest())


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def _spelled(bits: bytes) -> str:
    return base64.b32encode(bits).decode().lower()
