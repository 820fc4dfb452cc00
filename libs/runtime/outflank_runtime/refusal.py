"""A refusal, the same from the service that makes it to the player who reads it."""

from enum import Enum

from grpc import StatusCode
from grpc.aio import AioRpcError

REFUSAL_KEY = "outflank-refusal"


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


_BY_GRPC_STATUS = {grounds.grpc: grounds for grounds in Grounds}


class Refused(Exception):
    """A request is refused. `code` is a stable word for programs, `reason` is for the player."""

    def __init__(self, grounds: Grounds, code: str, reason: str) -> None:
        super().__init__(reason)
        self.grounds = grounds
        self.code = code
        self.reason = reason

    @classmethod
    def unavailable(cls) -> "Refused":
        reason = "Part of the site is down for a moment. Try again shortly."
        return cls(Grounds.UNAVAILABLE, "unavailable", reason)

    @classmethod
    def from_rpc(cls, error: AioRpcError) -> "Refused":
        """The refusal that another service sent. Any other failure means that it is down."""
        for key, code in error.trailing_metadata() or ():
            if key == REFUSAL_KEY:
                return cls(_BY_GRPC_STATUS[error.code()], str(code), error.details() or "")
        return cls.unavailable()
