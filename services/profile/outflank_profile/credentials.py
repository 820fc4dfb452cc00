"""Tokens and recovery codes. Only their hashes are stored, in the player's record."""

import hashlib
import hmac
import secrets
import textwrap
from collections.abc import Callable

from outflank.profile.v1.record_pb2 import Account, Credential, PlayerRecord
from outflank_contracts import ids
from outflank_contracts.refusal import Grounds, Refused

SESSIONS = 20  # one more signs the oldest out
API_TOKENS = 10
_LONGEST_TOKEN = 100  # ours have 60 characters

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # none that is easily misread on paper


def new_token(player_id: str) -> str:
    return f"{player_id}.{secrets.token_urlsafe(32)}"


def add(record: PlayerRecord, token: str, now: int, label: str = "", command_id: str = "") -> None:
    """With a label it is an API token, and without one a session."""
    if command_id:  # the token of an earlier try never reached its owner
        revoke(record, lambda each: each.command_id == command_id)
    if label and sum(bool(each.label) for each in record.credentials) >= API_TOKENS:
        reason = f"An account can have {API_TOKENS} API tokens. Revoke one first."
        raise Refused(Grounds.CONFLICT, "too_many_tokens", reason)
    record.credentials.add(sha256=digest(token), created_at=now, label=label, command_id=command_id)
    surplus = [each.sha256 for each in record.credentials if not each.label][:-SESSIONS]
    revoke(record, lambda each: each.sha256 in surplus)


def revoke(record: PlayerRecord, which: Callable[[Credential], bool]) -> None:
    for index in reversed(range(len(record.credentials))):
        if which(record.credentials[index]):
            del record.credentials[index]


def owner(token: str) -> str:
    """The id of the player whose token this claims to be."""
    player_id = token.partition(".")[0]
    if not ids.is_id(player_id) or len(token) > _LONGEST_TOKEN:
        raise unknown()
    return player_id


def is_for(credential: Credential, token: str) -> bool:
    return hmac.compare_digest(credential.sha256, digest(token))


def require(record: PlayerRecord, token: str) -> None:
    if not any(is_for(credential, token) for credential in record.credentials):
        raise unknown()


def public_id(credential: Credential) -> str:
    return credential.sha256[:8].hex()


def new_recovery_code() -> str:
    return "-".join(textwrap.wrap("".join(secrets.choice(_CODE_LETTERS) for _ in range(20)), 4))


def recovery_digest(code: str) -> bytes:
    """However it was cased, spaced or dashed when it was copied."""
    return digest("".join(filter(str.isalnum, code.upper())))


def recovers(account: Account, code: str) -> bool:
    return hmac.compare_digest(account.recovery_sha256, recovery_digest(code))


def digest(secret: str) -> bytes:
    # These secrets are far too random to guess, so a fast hash is as safe as a slow one.
    return hashlib.sha256(secret.encode()).digest()


def unknown() -> Refused:
    return Refused(Grounds.UNKNOWN_PLAYER, "bad_token", "That token is not valid any more.")
