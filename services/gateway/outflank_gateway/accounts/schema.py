"""Signing up, signing in, and looking after an account."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from outflank_gateway.push.schema import Subscription
from outflank_gateway.wire.bodies import Body, Id, ScreenName, explained
from outflank_gateway.wire.shapes import Player
from outflank_gateway.wire.words import Instant, Shape

# The profile service has the real rules. These bounds only keep huge values from reaching it.
Name = Annotated[
    str, StringConstraints(max_length=100), explained("A name is 2 to 24 characters long.")
]
Secret = Annotated[
    str,
    StringConstraints(max_length=256),
    explained("A password or code is text of at most 256 characters."),
]


class Credentials(Body):
    name: Name
    password: Secret


class Opening(Body):
    new_guest: Literal["if_needed", "if_no_cookie", "never"] = "if_needed"
    """When to become one. Otherwise a browser that is nobody is refused, and keeps its cookie."""
    player: Id | None = None
    """Go back to being this one of your `earlier` players."""


class SignOut(Body):
    everywhere: bool = False


class Recovery(Body):
    name: Name
    recovery_code: Secret
    new_password: Secret


class Proof(Body):
    password: Secret


class NewPassword(Proof):
    new_password: Secret


class Deletion(Body):
    password: Secret = ""
    """A guest has none."""


class NewApiToken(Proof):
    label: ScreenName
    become_bot: Annotated[
        Literal[True],
        explained("An API token makes this account a bot for good: send become_bot as true."),
    ]
    command_id: Id | None = None
    """Makes it safe to send again: the new token replaces the one whose answer was lost."""


class SignedIn(Shape):
    token: str
    """Send it as `Authorization: Bearer`. A browser gets it as a cookie too."""
    player: Player


class RecoveryCode(Shape):
    recovery_code: str
    """Shown only this once. It sets a new password, one time."""


class SignedUp(RecoveryCode):
    player: Player


class Recovered(SignedIn, RecoveryCode):
    pass


class TokenInfo(Shape):
    id: str
    label: str | None
    """Null for a session."""
    created_at: Instant
    current: bool
    push: Subscription | None
    """Where its notifications go."""


class ApiToken(TokenInfo):
    token: str
    """Shown only this once."""


class Tokens(Shape):
    tokens: list[TokenInfo]
