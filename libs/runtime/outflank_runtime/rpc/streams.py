"""Many calls of one method on a shared gRPC stream, which costs a fraction of a call each.

A method `Act` has a twin `ActMany`. Its request holds `requests`, which are numbered from 0 along
the stream, and its response holds `responses` and `refusals` by those numbers, in any order.
"""

import asyncio
import contextvars
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Generic, TypeVar

from grpc import StatusCode
from grpc.aio import AioRpcError

from outflank.refusal.v1.refusal_pb2 import Refusal
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.process import tracing
from outflank_runtime.rpc import calls
from outflank_runtime.rpc.refusals import refusal_in

Request = TypeVar("Request")
Response = TypeVar("Response")

# A stream stays with one replica, so load is spread by opening new ones. It has the deadline of
# any call, of which this much may have gone when its last request sets out.
OPEN_SECONDS = 1
CALLS = 128


class _Outbox:
    """What becomes ready while one message is being written goes in the next."""

    def __init__(self, kind: Callable[[], Any]) -> None:
        self._kind = kind
        self._next: Any = None
        self._changed = asyncio.Event()
        self.is_closed = False

    def message(self) -> Any:
        if self._next is None:
            self._next = self._kind()
            self._changed.set()
        return self._next

    def close(self) -> None:
        self.is_closed = True
        self._changed.set()

    async def __aiter__(self) -> AsyncIterator[Any]:
        while self._next is not None or not self.is_closed:
            if self._next is None:
                self._changed.clear()
                await self._changed.wait()
            else:
                message, self._next = self._next, None
                yield message


class _Stream:
    def __init__(self, many: Callable[[Any], Any], kind: Callable[[], Any]) -> None:
        self.outbox = _Outbox(kind)
        self._sent = 0
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        self._loop = asyncio.get_running_loop()
        self._loop.call_later(OPEN_SECONDS, self.outbox.close)
        # It outlives its first caller, and belongs to nobody's trace.
        self._reader = self._loop.create_task(self._read(many), context=contextvars.Context())

    def ask(self, request: object) -> asyncio.Future[Any]:
        """The response or the refusal; None if the stream broke first, or its replica failed."""
        self.outbox.message().requests.append(request)
        answer = self._waiting[self._sent] = self._loop.create_future()
        self._sent += 1
        if self._sent == CALLS:
            self.outbox.close()
        return answer

    async def _read(self, many: Callable[[Any], Any]) -> None:
        unanswered = None
        try:
            async for message in many(self.outbox):
                for number, response in message.responses.items():
                    self._settle(number, response)
                for number, sent in message.refusals.items():
                    self._settle(number, self._refusal(sent))
        except AioRpcError as error:
            if error.code() is StatusCode.DEADLINE_EXCEEDED:
                unanswered = Refused.unavailable()
        finally:
            self.outbox.close()
            for number in list(self._waiting):
                self._settle(number, unanswered)

    def _refusal(self, sent: Refusal) -> Refused | None:
        if sent.code == Refused.unavailable().code:
            self.outbox.close()  # this replica alone may be cut off from what it needs
            return None
        return Refused(Grounds.named(sent.status), sent.code, sent.reason, sent.retry_after)

    def _settle(self, number: int, answer: object) -> None:
        waiting = self._waiting.pop(number)
        if not waiting.cancelled():
            waiting.set_result(answer)


class Streamed(Generic[Request, Response]):
    """Calls a method that is safe to repeat. Whatever goes wrong, it raises `Refused`."""

    def __init__(
        self,
        one: Callable[[Request], Awaitable[Response]],
        many: Callable[[Any], Any],
        kind: Callable[[], Any],
    ) -> None:
        self._one = one
        self._many = many
        self._kind = kind
        self._stream: _Stream | None = None

    async def __call__(self, request: Request) -> Response:
        answer: Response | Refused | None = None
        if not tracing.is_recording():  # only a call of its own can carry a trace
            if self._stream is None or self._stream.outbox.is_closed:
                self._stream = _Stream(self._many, self._kind)
            answer = await self._stream.ask(request)
        if isinstance(answer, Refused):
            raise answer
        try:
            return await self._one(request) if answer is None else answer
        except AioRpcError as error:
            raise refusal_in(error) from None


async def serve(
    messages: AsyncIterator[Any],
    context: calls.Context,
    method: calls.Method,
    kind: Callable[[], Any],
) -> AsyncIterator[Any]:
    """Handle each request at once, so that a slow one holds up no other."""
    outbox, method = _Outbox(kind), calls.measured(method)

    async def answer(number: int, request: object) -> None:
        try:
            response = await method(request, context)
            outbox.message().responses[number].CopyFrom(response)
        except Exception as error:
            refusal = error if isinstance(error, Refused) else Refused.unavailable()
            outbox.message().refusals[number].CopyFrom(_message_of(refusal))

    async def read() -> None:
        number = 0
        async with asyncio.TaskGroup() as in_hand:
            async for message in messages:
                for request in message.requests:
                    in_hand.create_task(answer(number, request))
                    number += 1

    reading = asyncio.create_task(read())
    reading.add_done_callback(lambda _: outbox.close())
    try:
        async for message in outbox:
            yield message
        await reading
    finally:
        reading.cancel()


def _message_of(refusal: Refused) -> Refusal:
    return Refusal(
        status=refusal.grounds.grpc,
        code=refusal.code,
        reason=refusal.reason,
        retry_after=refusal.retry_after,
    )
