"""Tokens. One is `<player id>.<secret>`, and only its hash is stored, in the player's record."""

import hashlib
import hmac
import secrets

from outflank.profile.v1.record_pb2 import Credential, PlayerRecord
from outflank_runtime import ids
from outflank_runtime.refusal import Grounds, Refused


def issue(record: PlayerRecord, now: int) -> str:
    token = f"{record.id}.{secrets.token_urlsafe(32)}"
    record.credentials.add(sha256=digest(token), created_at=now)
    return token


def owner(token: str) -> str:
    """The id of the player whose token this claims to be."""
    player_id = token.partition(".")[0]
    if not ids.is_id(player_id):
        raise unknown()
    return player_id


def require(record: PlayerRecord, token: str) -> Credential:
    wanted = digest(token)
    for credential in record.credentials:
        if hmac.compare_digest(credential.sha256, wanted):
            return credential
    raise unknown()


def digest(secret: str) -> bytes:
    # The secret is 256 random bits, so a fast hash is as safe as a slow one.
    return hashlib.sha256(secret.encode()).digest()


def unknown() -> Refused:
    return Refused(Grounds.UNKNOWN_PLAYER, "bad_token", "That token is not valid any more.")
