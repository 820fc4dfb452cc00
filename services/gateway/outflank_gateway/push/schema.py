"""A browser's subscription to web push."""

from typing import Annotated

from pydantic import StringConstraints

from outflank_gateway.wire.bodies import Body
from outflank_gateway.wire.words import Shape

Key = Annotated[str, StringConstraints(max_length=100, pattern=r"^[A-Za-z0-9_-]+={0,2}$")]


class PushKeys(Body):
    p256dh: Key
    auth: Key


class Subscribe(Body):
    """The first two are as `PushSubscription.toJSON()` gives them."""

    endpoint: Annotated[str, StringConstraints(max_length=2048, pattern=r"^[!-~]+$")]
    keys: PushKeys
    language: Annotated[str, StringConstraints(pattern=r"^[a-z]{2}$")] = "en"


class Subscription(Shape):
    endpoint: str
    language: str


class Push(Shape):
    key: str
    """The site's `applicationServerKey`, in base64url."""
    subscription: Subscription | None
    """This session's."""
