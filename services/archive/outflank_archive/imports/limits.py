"""How much a player may keep."""

from outflank.archive.v1.collections_pb2 import Space
from outflank_contracts.refusal import Grounds, Refused

MIB = 2**20
# Any year of WTHOR fits in a guest's.
OF_GUEST = Space(collections=50, bytes=2 * MIB)
OF_ACCOUNT = Space(collections=500, bytes=32 * MIB)


def of_player(is_guest: bool) -> Space:
    return OF_GUEST if is_guest else OF_ACCOUNT


def require_room(used: Space, more_bytes: int, is_guest: bool) -> None:
    """For one more collection."""
    limit = of_player(is_guest)
    who, way_out = ("A guest", ", or sign up") if is_guest else ("An account", "")
    if used.collections >= limit.collections:
        reason = f"{who} may keep {limit.collections} collections. Delete one{way_out}."
        raise Refused(Grounds.CONFLICT, "too_many_collections", reason)
    if used.bytes + more_bytes > limit.bytes:
        remedy = "Import fewer games" if more_bytes > limit.bytes else "Delete a collection"
        reason = f"{who} may keep {limit.bytes // MIB} MiB of games. {remedy}{way_out}."
        raise Refused(Grounds.CONFLICT, "collections_too_large", reason)


def require_room_on_site(used_bytes: int, more_bytes: int, most_bytes: int) -> None:
    if used_bytes + more_bytes > most_bytes:
        reason = "This site has no space left for imported games."
        raise Refused(Grounds.CONFLICT, "no_space_for_imports", reason)
