"""A refusal as a gRPC call's status."""

import json
from collections.abc import Awaitable
from typing import Any, NoReturn, TypeVar

from grpc import StatusCode
from grpc.aio import AioRpcError, ServicerContext

from outflank_contracts.refusal import Grounds, Refused

Answer = TypeVar("Answer")

_CODE_KEY = "outflank-refusal"
_RETRY_KEY = "retry-after"
_FACTS_KEY = "outflank-facts-bin"


async def abort_with(refusal: Refused, context: ServicerContext[Any, Any]) -> NoReturn:
    metadata: list[tuple[str, str | bytes]] = [
        (_CODE_KEY, refusal.code),
        (_RETRY_KEY, str(refusal.retry_after)),
    ]
    if refusal.facts:
        metadata.append((_FACTS_KEY, json.dumps(refusal.facts, ensure_ascii=False).encode()))
    await context.abort(StatusCode[refusal.grounds.grpc], refusal.reason, tuple(metadata))


def refusal_in(error: AioRpcError) -> Refused:
    """The refusal that another service sent. Any other failure means that it is down."""
    sent = dict[str, Any](iter(error.trailing_metadata() or ()))
    if _CODE_KEY not in sent:
        return Refused.unavailable()
    grounds = Grounds.named(error.code().name)
    refusal = Refused(grounds, sent[_CODE_KEY], error.details() or "", int(sent[_RETRY_KEY]))
    refusal.facts = json.loads(sent.get(_FACTS_KEY, "{}"))
    return refusal


async def unless_missing(call: Awaitable[Answer]) -> Answer | None:
    """None if the other service has no such thing."""
    try:
        return await call
    except AioRpcError as error:
        if refusal_in(error).grounds is Grounds.NOT_FOUND:
            return None
        raise
