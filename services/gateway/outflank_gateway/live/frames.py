"""The messages on a room's socket, named by direction."""

from enum import IntEnum
from typing import Annotated, Literal

from pydantic import Field, RootModel

from outflank_gateway.rooms.commands import AnyCommand
from outflank_gateway.rooms.schema import Room
from outflank_gateway.wire.bodies import Body
from outflank_gateway.wire.shapes import Problem
from outflank_gateway.wire.words import Instant, Shape


class Close(IntEnum):
    """Why the server closed a socket. Ours are 4000 more than the like HTTP status."""

    IDENTITY_ENDED = 4401
    NO_SUCH_ROOM = 4404
    TOO_MANY = 4429
    TRY_AGAIN_LATER = 1013


class Ping(Body):
    type: Literal["ping"] = "ping"


class Pong(Shape):
    type: Literal["pong"] = "pong"
    now: Instant


class Status(Shape):
    """Sent when a part of the site that games need goes away or comes back."""

    type: Literal["status"] = "status"
    paused: bool
    """Meanwhile no move can be made, and nobody loses on time."""


class Ack(Shape):
    """The command is stored. The room, at this version or a later one, has been sent."""

    type: Literal["ack"] = "ack"
    command_id: str | None
    version: int


class Refusal(Shape):
    """The command changed nothing, unless the status is 503: then send it again, same id."""

    type: Literal["refusal"] = "refusal"
    command_id: str | None
    problem: Problem
    retry_after: int | None = None
    """With 429 and 503: how many seconds to wait."""


class ClientFrame(RootModel[Annotated[AnyCommand | Ping, Field(discriminator="type")]]):
    pass


class ServerFrame(
    RootModel[Annotated[Room | Ack | Refusal | Pong | Status, Field(discriminator="type")]]
):
    pass
