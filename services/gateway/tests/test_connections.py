"""A real server, with little patience, in front of an app that reads a body and says how long."""

import asyncio
import socket
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse

from outflank_gateway.limits import http
from outflank_gateway.limits.addresses import Addresses
from outflank_gateway.limits.tallies import Quota
from outflank_gateway.server import Server
from outflank_runtime.process import startup

GET = b"GET / HTTP/1.1\r\nHost: a\r\n"
POST = b"POST / HTTP/1.1\r\nHost: a\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
CLOSE = b"Connection: close\r\n"


async def app(scope, receive, send):
    with suppress(ClientDisconnect):
        body = await Request(scope, receive).body()
        await PlainTextResponse(f"read {len(body)}")(scope, receive, send)


@pytest.fixture
async def connect():
    listener, stopping, connected = startup.listen("127.0.0.1", 0), asyncio.Event(), Counter()
    server = Server(app, "", http=partial(http.BoundedHttp, Addresses((), ()), connected))
    serving = asyncio.create_task(server.serve_until(stopping, listener))

    async def open_connection(request=b""):
        # The start is sent before the server can run, so no pause of this process makes it late.
        client = socket.create_connection(listener.getsockname())
        client.sendall(request[:1000])
        reader, writer = await asyncio.open_connection(sock=client)
        writer.write(request[1000:])
        return reader, writer

    yield open_connection
    stopping.set()
    await serving
    assert not connected


async def answers(connect, request, drip=b""):
    """All that comes back until the server hangs up."""
    reader, writer = await connect(request)
    received = b""
    async with asyncio.timeout(30):
        while not reader.at_eof() and not reader.exception():
            with suppress(TimeoutError, ConnectionError):
                received += await asyncio.wait_for(reader.read(65536), 0.02)
            writer.write(drip)
    writer.close()
    return received


@pytest.mark.parametrize(
    ("start", "drip", "status"),
    [
        (b"", b"", b""),
        (b"", b"\r\n", b""),
        (GET + b"\r\n", b"\r\n", b"200"),
        (b"GET /", b"a", b"408"),
        (GET + b"Upgrade: websocket\r\n", b"A: b\r\n", b"408"),
        (POST + b"Content-Length: 9999\r\n\r\n", b"a", b"408"),
        (CHUNKED, b"1\r\na\r\n", b"408"),
    ],
)
async def test_a_request_that_never_ends_is_given_up(connect, monkeypatch, start, drip, status):
    monkeypatch.setattr(http, "HEAD_SECONDS", 0.1)
    monkeypatch.setattr(http, "BODY_SECONDS", 0.1)
    assert (await answers(connect, start, drip))[9:12] == status


@pytest.mark.parametrize(
    "start", [b"GET /", GET + b"A: ", GET + b"A: b\r\n" * 5000 + b"A: ", CHUNKED + b"0\r\nA: "]
)
async def test_a_huge_address_header_or_trailer_is_refused(connect, start):
    answer = await answers(connect, start + b"a" * 40_000)
    assert answer.startswith(b"HTTP/1.1 431")
    assert b"may have 32 KiB" in answer


async def test_a_large_body_and_large_headers_are_taken_again_and_again(connect):
    head = POST + b"Cookie: " + b"a" * 30_000 + b"\r\nContent-Length: 1000000\r\n"
    requests = b"".join(head + end + b"\r\n" + bytes(1_000_000) for end in (b"", b"", CLOSE))
    assert (await answers(connect, requests)).count(b"read 1000000") == 3


async def test_requests_cannot_be_piled_up_on_a_connection(connect):
    few = await answers(connect, (GET + b"\r\n") * 9 + GET + CLOSE + b"\r\n")
    assert few.count(b"read 0") == 10
    assert (await answers(connect, (GET + b"\r\n") * 2000)).count(b"read 0") < 100


async def test_an_address_has_only_so_many_connections(connect, monkeypatch):
    monkeypatch.setattr(http, "CONNECTIONS_FROM_ADDRESS", Quota("test", 2, "connections"))
    held = [await connect(), await connect()]
    answer = await answers(connect, b"")
    assert answer.startswith(b"HTTP/1.1 429")
    assert b"retry-after: 10" in answer
    for _, writer in held:
        writer.close()
