"""Ids of rooms, games and players: 80 random bits, safe in links, keys and subjects."""

import base64
import hashlib
import re
import secrets

_ID = re.compile(r"[a-z2-7]{16}")
_DIGITS = str.maketrans("abcdefghijklmnopqrstuvwxyz234567", "0123456789abcdefghijklmnopqrstuv")


def new_id() -> str:
    return spelled(secrets.token_bytes(10))


def of_key(key: str) -> str:
    """Always the same for one key. A key that is an id stands for itself."""
    return key if is_id(key) else spelled(hashlib.blake2b(key.encode(), digest_size=10).digest())


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def bits_of(an_id: str) -> bytes:
    return int(an_id.translate(_DIGITS), 32).to_bytes(10)  # a tenth of b32decode's time


def spelled(bits: bytes) -> str:
    return base64.b32encode(bits).decode().lower()
