"""The yardstick: the CPU of a grpc.aio unary call that does nothing, client and server together."""

import asyncio
import subprocess
import sys
import time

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


async def call(address, server, at_once, seconds):
    async with grpc.aio.insecure_channel(address) as channel:
        method, request = (
            timer_pb2_grpc.TimerServiceStub(channel).GetTime,
            timer_pb2.GetTimeRequest(),
        )
        await method(request, wait_for_ready=True)

        def cpu():
            return time.process_time() + sum(server.cpu_times()[:2])

        async def caller():
            calls = 0
            while time.monotonic() < end:
                await method(request)
                calls += 1
            return calls

        before, end = cpu(), time.monotonic() + seconds
        calls = sum(await asyncio.gather(*(caller() for _ in range(at_once))))
        return 1000 * (cpu() - before) / calls


def cpu_ms(at_once, seconds=4):
    address = f"127.0.0.1:{next(free_ports())}"
    with subprocess.Popen([sys.executable, "-m", __name__, address]) as server:
        try:
            return uvloop.run(call(address, psutil.Process(server.pid), at_once, seconds))
        finally:
            server.terminate()


if __name__ == "__main__":
    uvloop.run(serve(sys.argv[1]))
