"""Web push on the wire. All of it blocks, so it runs in threads.

The libraries are imported on first use, since most starts of the service never need them.
"""

import base64
import re
from typing import NamedTuple

from outflank.profile.v1.push_pb2 import Subscription
from outflank_contracts.refusal import Grounds, Refused

TIMEOUT_SECONDS = 5
# How long a push service keeps a message for a device that is off.
KEPT_SECONDS = 24 * 3600
_AUTH_BYTES, _POINT_BYTES = 16, 65


class Message(NamedTuple):
    body: str
    topic: str
    """One that still waits at the push service is replaced by the next of its topic."""


def public_key(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_string(private_key).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def require_keys(subscription: Subscription) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, auth = map(_decoded, (subscription.p256dh, subscription.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        are_sound = (len(point), len(auth)) == (_POINT_BYTES, _AUTH_BYTES)
    except ValueError:
        are_sound = False
    if not are_sound:
        reason = "The keys are a point on P-256 and a secret of 16 bytes, as a browser gives them."
        raise Refused(Grounds.INVALID, "malformed", reason)


def send(to: Subscription, message: Message, private_key: str, contact: str | None) -> int | None:
    """The push service's status, or None if it gave none. A redirect is not followed."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                message.body,
                vapid_private_key=Vapid.from_string(private_key),
                vapid_claims={"sub": contact or _site_of(to)},
                timeout=TIMEOUT_SECONDS,
                ttl=KEPT_SECONDS,
                headers={"Topic": message.topic},
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as error:
            return None if error.response is None else int(error.response.status_code)
    return 201


def _site_of(subscription: Subscription) -> str:
    is_domain = re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)+", subscription.site_host)
    return f"https://{subscription.site_host if is_domain else 'localhost'}"


def _decoded(base64url: str) -> bytes:
    return base64.urlsafe_b64decode(base64url + "==")
