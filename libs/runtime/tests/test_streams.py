import asyncio
from contextlib import asynccontextmanager, suppress

import grpc
import pytest

from outflank.rules.v1 import rules_pb2 as pb
from outflank.rules.v1 import rules_pb2_grpc
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.rpc import calls, streams


class Echo(rules_pb2_grpc.RulesServiceServicer):
    """Answers with the square that it was asked about. Some squares misbehave."""

    def __init__(self):
        self.seen, self.streams = [], []
        self.released = asyncio.Event()

    async def Play(self, request, context):  # noqa: N802
        self.seen.append((request.square, "streamed" if context in self.streams else "alone"))
        if request.square == "slow":
            await self.released.wait()
        if request.square == "refused":
            raise Refused(Grounds.TOO_MANY, "enough", "That will do.", retry_after=7)
        if request.square == "crash":
            raise ZeroDivisionError
        return pb.PlayResponse(illegal=pb.Illegal(reason=request.square))


class Streaming(Echo):
    async def PlayMany(self, requests, context):  # noqa: N802
        self.streams.append(context)
        async for response in streams.serve(requests, context, self.Play, pb.PlayManyResponse):
            yield response


@asynccontextmanager
async def calling(*servicers):
    servers, addresses = [], []
    for servicer in servicers:
        servicer.server = server = grpc.aio.server()
        rules_pb2_grpc.add_RulesServiceServicer_to_server(calls.guarded(servicer), server)
        addresses.append(f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}")
        servers.append(server)
        await server.start()
    async with calls.channel(f"ipv4:{','.join(addresses)}") as channel:
        stub = rules_pb2_grpc.RulesServiceStub(channel)
        play = streams.Streamed(stub.Play, stub.PlayMany, pb.PlayManyRequest)

        async def ask(square):
            return (await play(pb.PlayRequest(square=square))).illegal.reason

        yield ask
    for server in servers:
        await server.stop(None)


async def test_each_of_many_calls_gets_its_own_answer_and_the_replicas_share_them():
    replicas, squares = (Streaming(), Streaming()), [str(number) for number in range(1000)]
    async with calling(*replicas) as ask:
        while not all(replica.seen for replica in replicas):  # both must have connected first
            assert await asyncio.gather(*map(ask, squares)) == squares
    assert {how for replica in replicas for _, how in replica.seen} == {"streamed"}


async def test_a_slow_refused_crashing_or_abandoned_call_troubles_no_other():
    servicer = Streaming()
    async with calling(servicer) as ask:
        slow, abandoned = asyncio.create_task(ask("slow")), asyncio.create_task(ask("slow"))
        calls = map(ask, ("refused", "crash", "f5"))
        refused, crashed, fine = await asyncio.gather(*calls, return_exceptions=True)
        abandoned.cancel()
        assert not slow.done()
        servicer.released.set()
        assert (await slow, fine, await ask("d6")) == ("slow", "f5", "d6")
    assert (refused.grounds, refused.code, refused.retry_after) == (Grounds.TOO_MANY, "enough", 7)
    assert (refused.reason, crashed.grounds) == ("That will do.", Grounds.UNAVAILABLE)


async def test_a_call_whose_replica_dies_goes_to_another():
    replicas = Streaming(), Streaming()
    async with calling(*replicas) as ask:
        slow = asyncio.create_task(ask("slow"))
        await ask("f5")
        dying, living = sorted(replicas, key=lambda replica: not replica.seen)
        living.released.set()
        await dying.server.stop(None)
        assert await slow == "slow"
    assert ("slow", "alone") in living.seen


async def test_a_replica_that_is_cut_off_from_what_it_needs_fails_no_call():
    class CutOff(Streaming):
        async def Play(self, request, context):  # noqa: N802
            await super().Play(request, context)
            raise TimeoutError

    cut_off, well = CutOff(), Streaming()
    async with calling(cut_off, well) as ask:
        while not well.seen:  # it may connect later than the other
            with suppress(Refused):
                await ask("f5")
        cut_off.seen.clear()
        while ("f5", "streamed") not in cut_off.seen:
            assert await ask("f5") == "f5"


async def test_a_server_without_the_stream_is_called_one_request_at_a_time():
    servicer = Echo()
    async with calling(servicer) as ask:
        assert await ask("f5") == "f5"
    assert servicer.seen == [("f5", "alone")]


@pytest.mark.slow
async def test_a_call_that_is_never_answered_is_refused_at_its_deadline():
    async with calling(Streaming()) as ask:
        with pytest.raises(Refused, match="down for a moment"):
            await ask("slow")
