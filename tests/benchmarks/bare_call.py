"""The yardstick: a grpc.aio unary call that does nothing. Its CPU is of client and server."""

import asyncio
import sys
import time
from contextlib import asynccontextmanager
from functools import partial

import grpc
import psutil
import uvloop

from outflank.timer.v1 import timer_pb2, timer_pb2_grpc
from outflank_cli.stack import free_ports


class Bare(timer_pb2_grpc.TimerServiceServicer):
    async def GetTime(self, request, context):  # noqa: N802
        return timer_pb2.GetTimeResponse(now=1)


async def serve(address):
    server = grpc.aio.server()
    timer_pb2_grpc.add_TimerServiceServicer_to_server(Bare(), server)
    server.add_insecure_port(address)
    await server.start()
    await server.wait_for_termination()


@asynccontextmanager
async def connected():
    """Gives the call, and the process that serves it."""
    address = f"127.0.0.1:{next(free_ports())}"
    server = await asyncio.create_subprocess_exec(sys.executable, "-m", __name__, address)
    try:
        async with grpc.aio.insecure_channel(address) as channel:
            method = timer_pb2_grpc.TimerServiceStub(channel).GetTime
            request = timer_pb2.GetTimeRequest()
            await method(request, wait_for_ready=True)
            yield partial(method, request), psutil.Process(server.pid)
    finally:
        server.terminate()
        await server.wait()


async def _cpu_ms(at_once, seconds):
    async with connected() as (call, server):

        def cpu():
            return time.process_time() + sum(server.cpu_times()[:2])

        async def caller():
            calls = 0
            while time.monotonic() < end:
                await call()
                calls += 1
            return calls

        before, end = cpu(), time.monotonic() + seconds
        calls = sum(await asyncio.gather(*(caller() for _ in range(at_once))))
        return 1000 * (cpu() - before) / calls


async def _waits(seconds, gap):
    async with connected() as (call, _):
        taken, start = [], time.monotonic()
        for number in range(1, round(seconds / gap)):
            due = start + number * gap
            await asyncio.sleep(due - time.monotonic())
            due = min(due, time.monotonic())
            await call()
            taken.append(time.monotonic() - due)
        return taken


def cpu_ms(at_once, seconds=4):
    return uvloop.run(_cpu_ms(at_once, seconds))


def waits(seconds, gap=0.04):
    """Each counts from when it was due, as a move's does."""
    return uvloop.run(_waits(seconds, gap))


if __name__ == "__main__":
    uvloop.run(serve(sys.argv[1]))
