"""A refusal, the same from the service that makes it to the player who reads it."""

import math
from enum import Enum

from grpc import StatusCode
from grpc.aio import AioRpcError

_CODE_KEY = "outflank-refusal"
_RETRY_KEY = "retry-after"


class Grounds(Enum):
    """The kinds of refusal, each with its gRPC and HTTP status."""

    INVALID = StatusCode.INVALID_ARGUMENT, 422
    UNKNOWN_PLAYER = StatusCode.UNAUTHENTICATED, 401
    FORBIDDEN = StatusCode.PERMISSION_DENIED, 403
    NOT_FOUND = StatusCode.NOT_FOUND, 404
    CONFLICT = StatusCode.FAILED_PRECONDITION, 409
    TOO_MANY = StatusCode.RESOURCE_EXHAUSTED, 429
    UNAVAILABLE = StatusCode.UNAVAILABLE, 503

    def __init__(self, grpc: StatusCode, http: int) -> None:
        self.grpc = grpc
        self.http = http

    @classmethod
    def named(cls, grpc_status: str) -> "Grounds":
        """A newer release may refuse on grounds of its own, and that is a refusal all the same."""
        return next((each for each in cls if each.grpc.name == grpc_status), cls.CONFLICT)


class Refused(Exception):
    """A request is refused. `code` is a stable word for programs, `reason` is for the player."""

    def __init__(self, grounds: Grounds, code: str, reason: str, retry_after: int = 2) -> None:
        super().__init__(reason)
        self.grounds = grounds
        self.code = code
        self.reason = reason
        self.retry_after = retry_after  # seconds, where trying again can help

    @property
    def metadata(self) -> tuple[tuple[str, str], ...]:
        return (_CODE_KEY, self.code), (_RETRY_KEY, str(self.retry_after))

    @property
    def is_for_space(self) -> bool:
        return self.code == "site_full"

    @classmethod
    def too_many(cls, what: str, seconds: int) -> "Refused":
        seconds = max(seconds, 1)
        count, unit = (seconds, "second") if seconds < 120 else (math.ceil(seconds / 60), "minute")
        reason = f"Too many {what}. Try again in {count} {unit}{'s' * (count > 1)}."
        return cls(Grounds.TOO_MANY, "rate_limited", reason, seconds)

    @classmethod
    def site_full(cls, consequence: str) -> "Refused":
        return cls(Grounds.UNAVAILABLE, "site_full", f"The site is full, so {consequence}", 60)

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

    @classmethod
    def from_rpc(cls, error: AioRpcError) -> "Refused":
        """The refusal that another service sent. Any other failure means that it is down."""
        sent = {key: str(value) for key, value in error.trailing_metadata() or ()}
        if _CODE_KEY not in sent:
            return cls.unavailable()
        grounds = Grounds.named(error.code().name)
        return cls(grounds, sent[_CODE_KEY], error.details() or "", int(sent[_RETRY_KEY]))
