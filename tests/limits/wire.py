"""Callers from a chosen address, and ones that break the rules that libraries keep."""

import json
import socket
from urllib.parse import urlsplit

import httpx
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.support.api import Player, Socket, ok, socket_address

SMALL_GATEWAY_SOCKETS = 30


def forwarded(address):
    return {"X-Forwarded-For": address}


def client(url, headers=None, source="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=False, local_address=source)
    return httpx.Client(
        base_url=f"{url}/api/v1", headers=headers, transport=transport, timeout=30, trust_env=False
    )


class Remote(Player):
    """A player who comes through the proxy."""

    def __init__(self, url, address, token=None):
        self.url, self.http = url, client(url, forwarded(address))
        self.use(token or ok(self.http.post("/guests"))["token"])
        self.id = self.token.partition(".")[0]
        self.headers = forwarded(address) | {"Authorization": f"Bearer {self.token}"}

    def socket(self, room, url=None):
        return Socket(url or self.url, room, self.headers)


def dial(url, receive_bytes=None, source="127.0.0.1"):
    connection = socket.socket()
    connection.settimeout(30)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if receive_bytes:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_bytes)
    connection.bind((source, 0))
    connection.connect(("127.0.0.1", urlsplit(url).port))
    return connection


def masked(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


PING = masked(Opcode.TEXT, b'{"type":"ping"}')


class Wire:
    """A socket that reads only when told to, and sends any bytes."""

    def __init__(self, url, room, headers=None, receive_bytes=None):
        self.tcp = dial(url, receive_bytes)
        self._protocol = ClientProtocol(parse_uri(socket_address(url, room)))
        request = self._protocol.connect()
        request.headers.update(headers or {})
        self._protocol.send_request(request)
        self._unread = []
        self.first = self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.tcp.close()

    @property
    def closed(self):
        """The code and the reason."""
        close = self._protocol.close_rcvd
        return close and (close.code, close.reason)

    def receive(self):
        """The next text frame, or None once the socket is closed."""
        while not self._unread and not self.closed:
            if answers := b"".join(self._protocol.data_to_send()):
                self.tcp.sendall(answers)
            data = self.tcp.recv(65536)
            assert data, "the connection ended with no close frame"
            self._protocol.receive_data(data)
            events = self._protocol.events_received()
            self._unread += [it for it in events if getattr(it, "opcode", None) is Opcode.TEXT]
        return json.loads(bytes(self._unread.pop(0).data)) if self._unread else None

    def rest(self):
        return list(iter(self.receive, None))
