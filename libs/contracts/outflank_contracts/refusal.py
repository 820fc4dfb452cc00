"""A refusal, the same from the service that makes it to the player who reads it."""

import math
from enum import Enum
from typing import Any


class Grounds(Enum):
    """The kinds of refusal, each with its gRPC and HTTP status."""

    INVALID = "INVALID_ARGUMENT", 422
    UNKNOWN_PLAYER = "UNAUTHENTICATED", 401
    FORBIDDEN = "PERMISSION_DENIED", 403
    NOT_FOUND = "NOT_FOUND", 404
    CONFLICT = "FAILED_PRECONDITION", 409
    TOO_MANY = "RESOURCE_EXHAUSTED", 429
    UNAVAILABLE = "UNAVAILABLE", 503

    def __init__(self, grpc: str, http: int) -> None:
        self.grpc = grpc
        self.http = http

    @classmethod
    def named(cls, grpc_status: str) -> "Grounds":
        """A newer release may refuse on grounds of its own, and that is a refusal all the same."""
        return next((each for each in cls if each.grpc == grpc_status), cls.CONFLICT)


def span(seconds: int) -> str:
    count, unit = (seconds, "second") if seconds < 120 else (math.ceil(seconds / 60), "minute")
    return f"{count} {unit}{'s' * (count > 1)}"


class Refused(Exception):
    """A request is refused. `code` is a stable word for programs, `reason` is for the player."""

    def __init__(self, grounds: Grounds, code: str, reason: str, retry_after: int = 2) -> None:
        super().__init__(reason)
        self.grounds = grounds
        self.code = code
        self.reason = reason
        self.retry_after = retry_after  # seconds, where trying again can help
        # More members for the answer, as RFC 9457 allows.
        self.facts: dict[str, Any] = {}

    @property
    def is_for_space(self) -> bool:
        return self.code == "site_full"

    @classmethod
    def too_many(cls, what: str, seconds: int) -> "Refused":
        seconds = max(seconds, 1)
        reason = f"Too many {what}. Try again in {span(seconds)}."
        return cls(Grounds.TOO_MANY, "rate_limited", reason, seconds)

    @classmethod
    def site_full(cls, consequence: str) -> "Refused":
        return cls(Grounds.UNAVAILABLE, "site_full", f"The site is full, so {consequence}", 60)

    @classmethod
    def engine_busy(cls) -> "Refused":
        reason = "The computer is busy with other games. Ask again in a moment."
        return cls(Grounds.TOO_MANY, "engine_busy", reason)

    @classmethod
    def from_outage(cls, error: BaseException) -> "Refused":
        # Redis 6.2 wraps a script's error in another, so only these words tell what it was.
        if "command not allowed when used memory" in str(error):
            return cls.site_full("nothing can be saved for now. Your games will wait for you.")
        return cls.unavailable()

    @classmethod
    def unavailable(cls) -> "Refused":
        reason = "Part of the site is down for a moment. Try again shortly."
        return cls(Grounds.UNAVAILABLE, "unavailable", reason)
