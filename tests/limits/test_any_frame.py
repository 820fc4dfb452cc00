"""Malformed frames. FUZZ_EXAMPLES and FUZZ_SEED make a longer or another run."""

import json
import os
from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from websockets.frames import Opcode

from outflank_gateway.live.frames import ClientFrame
from tests.limits.wire import PING, Wire, dial, masked
from tests.support.api import start_game

SHAPES = [
    shape["properties"]
    for shape in ClientFrame.model_json_schema()["$defs"].values()
    if "type" in shape["properties"]
]
values = st.one_of(
    st.sampled_from(["null", "true", "1", "-1", '"f5"', '"black"', '"hello"', '""', "[]", "{}"]),
    st.sampled_from([r'"\ud800"', r'"\u0000"', '"\0"', "NaN", "1e999", "4294967296", "9" * 1000]),
    st.integers(1, 1000).map(lambda depth: "[" * depth + "]" * depth),
    st.text(st.characters(), max_size=200).map(json.dumps),
    st.integers().map(str),
)


@st.composite
def commands(draw):
    shape = draw(st.sampled_from(SHAPES))
    names = st.sampled_from([*shape, r"\ud800", "player_id"])
    fields = {"type": json.dumps(shape["type"]["const"])}
    fields |= draw(st.dictionaries(names, values, max_size=3))
    return ("{" + ",".join(f'"{name}":{value}' for name, value in fields.items()) + "}").encode()


payloads = st.one_of(
    commands(),
    commands(),
    commands().map(lambda whole: whole[: len(whole) // 2]),
    values.map(str.encode),
    st.binary(),
    st.just(b" " * 4097),
)


@st.composite
def messages(draw):
    """The payload, its type, and its bytes on the wire in up to four fragments."""
    payload, opcode = draw(payloads), draw(st.sampled_from([Opcode.TEXT, Opcode.BINARY]))
    cuts = sorted(draw(st.lists(st.integers(0, len(payload)), max_size=3)))
    pieces = [payload[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    frames = (
        masked(Opcode.CONT if index else opcode, piece, index == len(cuts))
        for index, piece in enumerate(pieces)
    )
    return payload, opcode, b"".join(frames)


def fuzzed(*strategies):
    examples = 15 * int(os.environ.get("FUZZ_EXAMPLES", 8))
    quick = settings(max_examples=examples, deadline=None, database=None)
    return lambda test: seed(int(os.environ.get("FUZZ_SEED", 1)))(quick(given(*strategies)(test)))()


@pytest.fixture
def connect(stack):
    ann = stack.player()
    room = start_game(ann, stack.player())
    return lambda: Wire(stack.url, room, {"Authorization": f"Bearer {ann.token}"})


def test_any_message_is_answered_or_closes_the_socket_with_its_cause(connect):
    @fuzzed(messages())
    def check(message):
        payload, opcode, data = message
        with connect() as wire:
            wire.tcp.sendall(data)
            while (answer := wire.receive()) and answer["type"] in ("room", "status"):
                pass
            if len(payload) > 4096:
                assert wire.closed[0] == 1009
            elif opcode is Opcode.TEXT and payload.decode(errors="ignore").encode() != payload:
                assert wire.closed[0] == 1007
            else:
                assert answer["type"] in ("ack", "pong") or answer["problem"]["status"] < 500


def test_any_bytes_at_all_harm_only_their_own_socket(connect):
    frames = st.builds(
        lambda first, payload: bytes([first, 0x80 | len(payload), 0, 0, 0, 0]) + payload,
        st.sampled_from([0x00, 0x01, 0x02, 0x09, 0x80, 0x81, 0x82, 0x83, 0x88, 0x89, 0x8A, 0xC1]),
        st.binary(max_size=20),
    )

    @fuzzed(st.lists(frames | st.binary(max_size=12) | st.just(PING), max_size=6))
    def check(pieces):
        with connect() as wire, suppress(ConnectionError):
            assert wire.first["type"] == "room"
            wire.tcp.sendall(b"".join(pieces))


HANDSHAKE = (
    b"GET /api/v1/rooms/aaaaaaaaaaaaaaaa/live HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\n"
    b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nCookie: outflank=a\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n"
)


def test_a_damaged_handshake_or_request_gets_no_server_error(stack):
    damage = st.sampled_from(
        [b"\xff", b"\xc3\xa9", b"%00", b"%", b"[", b"/", b"?", b",", b"a" * 9000, b"\r\nHost: b"]
    )

    @fuzzed(st.booleans(), st.integers(0, len(HANDSHAKE) - 5), damage | st.binary(max_size=3))
    def check(is_socket, at, inserted):
        request = HANDSHAKE[:at] + inserted + HANDSHAKE[at:]
        if not is_socket:
            request = request.replace(b"Upgrade", b"Nothing").replace(b"/live", b"")
        with dial(stack.url) as connection, suppress(ConnectionResetError):
            connection.sendall(request)
            assert connection.recv(10)[9:] in (b"1", b"2", b"3", b"4")
