"""A TCP proxy on loopback whose link can be cut, mended and slowed."""

import queue
import socket
import threading
import time
from contextlib import suppress
from functools import partial


class Link:
    def __init__(self, target_port, stall_on=None, round_trip=0):
        """The link stalls by itself when it is given the bytes `stall_on` to carry.

        It adds `round_trip` seconds, half each way.
        """
        self._delay = round_trip / 2
        self._stall_on = stall_on
        self._target = ("127.0.0.1", target_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._sockets = set()
        self._is_cut, self._sources = False, None
        self._flowing = threading.Event()
        self._flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.cut()
        _end(self._listener)

    def cut(self):
        """End every connection, and each new one at once."""
        self._is_cut = True
        self._flowing.set()
        for each in list(self._sockets):
            _end(each)

    def repoint(self, target_port):
        """As a changed DNS name does: open connections stay where they are."""
        self._target = ("127.0.0.1", target_port)

    def stall(self, sources=None):
        """Carry nothing and tell nobody, as in a tunnel: for all, or for those at `sources`."""
        self._sources = sources
        self._flowing.clear()

    @property
    def is_stalled(self):
        return not self._flowing.is_set()

    def mend(self):
        self._is_cut = False
        self._flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, (origin, _) = self._listener.accept()
                try:
                    self._join(near, origin)
                except OSError:
                    _end(near)

    def _join(self, near, origin):
        if self._is_cut:
            raise ConnectionRefusedError
        far = socket.create_connection(self._target)
        for each in (near, far):
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._sockets |= {near, far}
        for ends in ((near, far), (far, near)):
            threading.Thread(target=self._carry, args=(*ends, origin), daemon=True).start()

    def _carry(self, source, sink, origin):
        pieces = iter(partial(source.recv, 65536), b"")
        with suppress(OSError):
            for data in _delayed(pieces, self._delay) if self._delay else pieces:
                if self._stall_on and self._stall_on in data:
                    self.stall()
                self._wait_for_flow(origin)
                if self._is_cut:
                    break
                sink.sendall(data)
        self._wait_for_flow(origin)
        for each in (source, sink):
            self._sockets.discard(each)
            _end(each)

    def _wait_for_flow(self, origin):
        if self._sources is None or origin in self._sources:
            self._flowing.wait()


def _delayed(pieces, seconds):
    """Each piece is late by the same time, however many are on their way."""
    on_the_way = queue.SimpleQueue()

    def read():
        with suppress(OSError):
            for data in pieces:
                on_the_way.put((time.monotonic() + seconds, data))
        on_the_way.put(None)

    threading.Thread(target=read, daemon=True).start()
    for due, data in iter(on_the_way.get, None):
        time.sleep(max(0, due - time.monotonic()))
        yield data


def _end(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
