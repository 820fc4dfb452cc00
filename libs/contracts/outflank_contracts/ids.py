"""Ids of rooms, games and players: 80 random bits, safe in links, keys and subjects."""

import base64
import re
import secrets

_ID = re.compile(r"[a-z2-7]{16}")


def new_id() -> str:
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None
