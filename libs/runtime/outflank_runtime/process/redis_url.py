"""The ways to say where Redis is: one address, several, or its Sentinels."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import RedisDsn, ValidationError
from redis.asyncio.connection import parse_url

_URL = re.compile(
    r"(?:redis|valkey)(?P<tls>s?)(?P<sentinel>\+sentinel)?://(?P<login>[^/?#]*@)?"
    r"(?P<hosts>[^/?#]*)(?P<path>/[^?#]*)?(?P<query>\?[^#]*)?",
    re.IGNORECASE,
)
_BETWEEN_URLS = re.compile(r"[,\s]+(?=[A-Za-z+]+://)")
_FORMS = (
    "it should be redis://:PASSWORD@HOST:PORT, with commas between several hosts, or"
    " redis+sentinel://:PASSWORD@HOST:PORT,HOST:PORT/NAME. rediss, valkey and valkeys work too"
)


class Node(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class RedisUrl:
    # Redis's own, or its Sentinels.
    nodes: tuple[Node, ...]
    # What the Sentinels call the primary. Empty if there are none.
    watched_as: str
    is_secure: bool
    # For redis-py: the login, the database, and whatever the query says.
    options: dict[str, Any] = field(repr=False)
    sentinel_login: dict[str, Any] = field(repr=False)


def parse(text: str) -> RedisUrl:
    """Of several whole URLs, the first speaks for all but the addresses.

    >>> url = parse("valkeys+sentinel://:secret@a,b:5000/main/2")
    >>> [str(each) for each in url.nodes], url.watched_as, url.is_secure, url.options
    (['a:26379', 'b:5000'], 'main', True, {'password': 'secret', 'db': 2})
    """
    urls = [_match(each) for each in _BETWEEN_URLS.split(text.strip())]
    first, name, database = urls[0], "", (urls[0]["path"] or "").strip("/")
    if first["sentinel"]:
        name, _, database = database.partition("/")
        if not name:
            raise ValueError("end it with the Sentinels' name for the primary, as in /mymaster")
    if database and not database.isdecimal():
        raise ValueError(_FORMS)
    port = 26379 if name else 6379
    hosts = [host.strip() for url in urls for host in url["hosts"].split(",")]
    if len(hosts) > 1 and not all(hosts):
        raise ValueError(_FORMS)
    nodes = [_options(host) for host in hosts]
    options = _options(f"{first['login'] or ''}host/{database}{first['query'] or ''}")
    del options["host"]
    login = {each: options.pop(f"sentinel_{each}", None) for each in ("username", "password")}
    return RedisUrl(
        nodes=tuple(Node(each["host"], each.get("port", port)) for each in nodes),
        watched_as=name,
        is_secure=bool(first["tls"]),
        options=options,
        sentinel_login=login if login["password"] else {each: options.get(each) for each in login},
    )


def _match(url: str) -> re.Match[str]:
    if not (match := _URL.fullmatch(url)):
        raise ValueError(_FORMS)
    return match


def _options(rest: str) -> dict[str, Any]:
    try:
        url = RedisDsn(f"redis://{rest}")
    except ValidationError:  # whose message would show the password
        raise ValueError(_FORMS) from None
    options = dict(parse_url(str(url)))
    if not re.search(r":\d+$", rest):
        options.pop("port", None)  # pydantic supplies Redis's, which is not a Sentinel's
    return options
