"""A refusal as a gRPC call's status."""

from typing import Any, NoReturn

from grpc import StatusCode
from grpc.aio import AioRpcError, ServicerContext

from outflank_contracts.refusal import Grounds, Refused

_CODE_KEY = "outflank-refusal"
_RETRY_KEY = "retry-after"


async def abort_with(refusal: Refused, context: ServicerContext[Any, Any]) -> NoReturn:
    metadata = (_CODE_KEY, refusal.code), (_RETRY_KEY, str(refusal.retry_after))
    await context.abort(StatusCode[refusal.grounds.grpc], refusal.reason, metadata)


def refusal_in(error: AioRpcError) -> Refused:
    """The refusal that another service sent. Any other failure means that it is down."""
    sent = {key: str(value) for key, value in error.trailing_metadata() or ()}
    if _CODE_KEY not in sent:
        return Refused.unavailable()
    grounds = Grounds.named(error.code().name)
    return Refused(grounds, sent[_CODE_KEY], error.details() or "", int(sent[_RETRY_KEY]))
