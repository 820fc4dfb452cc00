"""Every kind of key in the store, and what a restore does with it."""

import re
from enum import Enum


class Kind(Enum):
    """Each with the pattern of its keys."""

    PLAYER = rb"player:\{p\d+\}:\w+"
    HISTORY = rb"player:\{p\d+\}:\w+:(?:games|ratings)"
    NAME = rb"name:(?:former:)?\w+"
    GAME = rb"game:\{\w+\}"
    REVIEW = rb"review:\{\w+\}"
    UNARCHIVED = rb"unarchived:\{g\d+\}"
    WITNESS = rb"witness"
    ENDED = rb"ended:\w+"
    ROOM = rb"room:\{r\d+\}:\w+"
    SEATS = rb"rooms:\{\w+\}"
    PAIRING = rb"ranked:\{q\}:(?:(?:claim|slow-claim|conduct|queue:correspondence):\w+|unopened)"
    CHALLENGE = rb"challenges?:\{q\}:.+"
    TOURNAMENT = rb"tournament:\{e\}:\w+"
    ENTRIES = rb"tournaments:\{\w+\}"
    TIES = rb"ties:\{\w+\}:\w+"
    # It replaces the site's own, since the backup's subscriptions work with no other.
    PUSH_KEY = rb"push:key"

    # These are rebuilt from the records.
    BOARD = rb"board:\{b\}:.+"
    SCHEDULE = rb"(?:due|upkeep):\{\w+\}|tournaments:\{e\}:due"
    LISTING = rb"(?:listed|running):\{r\d+\}|tournaments:\{e\}:listed|moderators"
    NAME_INDEX = rb"names:\{n\}:(?:ordered|by-id)"

    # Of no use a minute later, or in another site. The site keeps its own.
    PASSING = (
        rb"pulse|ranked:\{q\}:queue.*|online:.+|rate:.+|tournament-made:.+|names:\{n\}:whole"
        rb"|heavy:.+|network:.+|fence:\d+|backing-up|restoring|restored"
    )

    # Restored as it is, so that forgetting a kind here loses nothing.
    UNKNOWN = rb".*"


_LEFT_OUT = {Kind.BOARD, Kind.SCHEDULE, Kind.LISTING, Kind.NAME_INDEX, Kind.PASSING}
_PATTERN = re.compile(
    b"|".join(b"(?P<%s>%s)" % (kind.name.encode(), kind.value) for kind in Kind), re.DOTALL
)


def of(key: bytes) -> Kind:
    match = _PATTERN.fullmatch(key)
    assert match is not None, "the last pattern matches anything"
    return Kind[str(match.lastgroup)]


def is_restored(key: bytes) -> bool:
    return of(key) not in _LEFT_OUT
