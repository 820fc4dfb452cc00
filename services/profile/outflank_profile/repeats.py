"""Knowing a request again, when its answer was lost and what it did has made it wrong.

Signing up, recovering and changing the password each set a password, and leave a fingerprint of
the request beside it. A repeat must bring that password too, so it can do nothing that its sender
couldn't do by signing in.
"""

import hmac

from outflank.profile.v1.record_pb2 import Account, PlayerRecord
from outflank_profile import credentials

REPEATABLE_FOR = 3600 * 1000


def of_sign_up(token: str) -> bytes:
    return credentials.digest(f"sign-up {token}")


def of_new_password(token: str, old_password: str) -> bytes:
    # The token is not stored, so the old password can't be guessed from this.
    return credentials.digest(f"password {token} {old_password}")


def of_recovery(code: str) -> bytes:
    return credentials.digest(f"recovery {credentials.recovery_digest(code).hex()}")


def note(record: PlayerRecord, fingerprint: bytes, now: int) -> None:
    record.account.last_request.sha256, record.account.last_request.at = fingerprint, now


def is_last(account: Account, fingerprint: bytes, now: int) -> bool:
    last = account.last_request
    return hmac.compare_digest(last.sha256, fingerprint) and now < last.at + REPEATABLE_FOR
