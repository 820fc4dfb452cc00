"""What a process needs of the system, and what can stop it from starting, said in one line."""

import resource
import socket
from contextlib import suppress


class CannotStart(Exception):
    """The message is one line that names the cause."""


def hosts_for(host: str) -> list[str]:
    """`::` is every address of both kinds, whichever this machine has."""
    if host != "::":
        return [host]
    return ["0.0.0.0", "::"] if socket.has_dualstack_ipv6() else ["0.0.0.0"]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise CannotStart(f"can't listen on {host} port {port}: {cause}") from None


def allow_open_files(wanted: int) -> int:
    """Most systems start a process with 1,024, and let it ask for more. Returns what it got."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = wanted if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
