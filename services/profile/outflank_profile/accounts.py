"""What each account action does to a record. Who may do it has been checked, on an earlier copy."""

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import names
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import credentials, standing


def require_guest(record: PlayerRecord) -> None:
    if not standing.is_guest(record):
        reason = f"You already have an account, {record.name}."
        raise Refused(Grounds.CONFLICT, "has_account", reason)


def require_unchanged(record: PlayerRecord, checked: PlayerRecord) -> None:
    """A password or code that was right a moment ago may since have been changed or used."""

    def terms(it: PlayerRecord) -> object:
        return it.account.password_hash, it.account.recovery_sha256, standing.is_banned(it)

    if terms(record) != terms(checked):
        reason = "The account has just changed. Try again."
        raise Refused(Grounds.CONFLICT, "account_changed", reason)


def sign_up(record: PlayerRecord, name: str, password_hash: str, code: str) -> None:
    require_guest(record)
    record.name = name
    record.account.password_hash = password_hash
    set_recovery_code(record, code)
    record.unannounced = True


def set_recovery_code(record: PlayerRecord, code: str) -> None:
    record.account.recovery_sha256 = credentials.recovery_digest(code)


def renew_recovery_code(record: PlayerRecord, code: str) -> None:
    set_recovery_code(record, code)
    record.account.ClearField("last_request")  # a late repeat would replace this code


def sign_out(record: PlayerRecord, token: str, everywhere: bool) -> None:
    credentials.revoke(
        record, lambda each: credentials.is_for(each, token) or (everywhere and not each.label)
    )


def change_password(record: PlayerRecord, password_hash: str, token: str) -> None:
    record.account.password_hash = password_hash
    credentials.revoke(record, lambda each: not (each.label or credentials.is_for(each, token)))


def recover(record: PlayerRecord, password_hash: str, code: str) -> None:
    record.account.password_hash = password_hash
    set_recovery_code(record, code)
    del record.credentials[:]


def become_bot(record: PlayerRecord) -> None:
    record.unannounced |= not record.account.bot
    record.account.bot = True


def rename(record: PlayerRecord, name: str) -> None:
    record.former_names.append(names.key(record.name))
    record.name, record.unannounced = name, True


def delete(record: PlayerRecord) -> None:
    if not standing.is_guest(record):
        record.former_names.append(names.key(record.name))
    standing.wipe(record)
