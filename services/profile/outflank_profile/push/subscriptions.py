"""Which subscriptions are taken, and whose they are. These decisions are pure."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from outflank.profile.v1.push_pb2 import Subscription
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import credentials, standing

BROWSERS_HOSTS = (
    "fcm.googleapis.com",  # Chrome, and most that are built on it
    "jmt17.google.com",  # Chromium, and Chrome's early channels
    "updates.push.services.mozilla.com",
    "*.notify.windows.com",  # Edge
    "*.push.apple.com",
)
# So plain that no two parsers can disagree on its host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d{1,5})?)/[\w.~%:/?&=+,;!*$()-]*", re.ASCII)


class PushHosts:
    """An endpoint is a URL from a stranger, so the site calls only those on these hosts."""

    def __init__(self, more: Iterable[str]) -> None:
        self._origins = [it if "://" in it else f"https://{it}" for it in (*BROWSERS_HOSTS, *more)]

    def origin_of(self, endpoint: str) -> str | None:
        """None unless it is one of them."""
        found = _ENDPOINT.fullmatch(endpoint)
        if found and any(fnmatchcase(found[1], each) for each in self._origins):
            return found[1]
        return None

    def require(self, endpoint: str) -> None:
        if self.origin_of(endpoint) is None:
            reason = "This site doesn't send notifications through your browser's push service."
            raise Refused(Grounds.INVALID, "unknown_push_service", reason)


def subscribe(record: PlayerRecord, token: str, subscription: Subscription) -> None:
    if standing.is_guest(record):
        reason = "Notifications are for correspondence games, which need an account."
        raise Refused(Grounds.FORBIDDEN, "needs_account", reason)
    credentials.require(record, token)
    drop(record, subscription.endpoint)  # an earlier session in the same browser may have it
    for each in record.credentials:
        if credentials.is_for(each, token):
            each.push.CopyFrom(subscription)


def unsubscribe(record: PlayerRecord, token: str) -> None:
    for each in record.credentials:
        if credentials.is_for(each, token):
            each.ClearField("push")


def drop(record: PlayerRecord, endpoint: str) -> None:
    for each in record.credentials:
        if each.push.endpoint == endpoint:
            each.ClearField("push")


def of_session(record: PlayerRecord, token: str) -> Subscription | None:
    own = next(each for each in record.credentials if credentials.is_for(each, token))
    return own.push if own.HasField("push") else None


def all_of(record: PlayerRecord) -> list[Subscription]:
    return [each.push for each in record.credentials if each.HasField("push")]
