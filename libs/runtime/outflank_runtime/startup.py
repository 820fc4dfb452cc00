"""What can stop a process from starting, said in one line."""

import socket


class CannotStart(Exception):
    """The message is one line that names the cause."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise CannotStart(f"can't listen on {host} port {port}: {cause}") from None
