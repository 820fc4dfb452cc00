"""Which callers count as one, and which have no limits."""

import functools
import ipaddress
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

from starlette.types import Scope

Networks = Sequence[IPv4Network | IPv6Network]

EXEMPT = ""
_LONGEST_NAME = 64


class Addresses:
    def __init__(self, exempt: Networks, proxies: Networks) -> None:
        self._exempt = exempt
        self._proxies = proxies
        self._counted_as = functools.lru_cache(maxsize=4096)(self._work_out)

    def of_caller(self, scope: Scope) -> str:
        """uvicorn has already put a trusted proxy's word in the place of its own address."""
        host = scope["client"][0] if scope["client"] else "unknown"
        is_forwarded = any(name == b"x-forwarded-for" for name, _ in scope["headers"])
        return self._counted_as(host[:_LONGEST_NAME], is_forwarded)

    def of_peer(self, host: str) -> str:
        """For connections, of which a proxy holds everybody's."""
        return EXEMPT if _is_in(_parse(host), self._proxies) else self._counted_as(host, False)

    def _work_out(self, host: str, is_forwarded: bool) -> str:
        try:
            address = _parse(host)
        except ValueError:
            return host  # whatever a trusted proxy calls the client
        # Nobody comes from this machine by way of a proxy, whatever the header says.
        if _is_in(address, self._exempt) and not (is_forwarded and address.is_loopback):
            return EXEMPT
        # One home has a whole /64 to choose from.
        return str(IPv6Network((address, 64), strict=False) if address.version == 6 else address)


def _parse(host: str) -> IPv4Address | IPv6Address:
    address = ipaddress.ip_address(host.partition("%")[0])
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _is_in(address: IPv4Address | IPv6Address, networks: Networks) -> bool:
    return any(address in network for network in networks)
