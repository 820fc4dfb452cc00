"""Each player's latest commands, stored with the room so that a repeat has no effect."""

import hashlib
from functools import lru_cache

from outflank.room.v1.command_pb2 import Command
from outflank.room.v1.state_pb2 import Room

# Far more than a client has unacknowledged. An older move is refused anyway, for its turn token.
KEPT = 32
# Past this, those who no longer have a seat are forgotten.
PLAYERS_KEPT = 16


def has(room: Room, player_id: str, command: Command) -> bool:
    return player_id in room.receipts and _digest(command) in room.receipts[player_id].commands


def add(room: Room, player_id: str, command: Command) -> None:
    if (digest := _digest(command)) is None:
        return
    commands = room.receipts[player_id].commands
    commands.append(digest)
    del commands[:-KEPT]
    if len(room.receipts) > PLAYERS_KEPT:
        wanted = {player_id, *(member.player.id for member in room.members)}
        for former in set(room.receipts) - wanted:
            del room.receipts[former]


def _digest(command: Command) -> int | None:
    if command.id:
        identity = f"id {command.id}"
    elif command.HasField("move"):
        # A turn token is never used twice, so a move is its own id.
        identity = f"move {command.move.turn} {command.move.square.lower()}"
    else:
        return None
    return _hashed(identity)


@lru_cache(maxsize=256)  # a command is looked for, and then added
def _hashed(identity: str) -> int:
    return int.from_bytes(hashlib.blake2b(identity.encode(), digest_size=8).digest())
