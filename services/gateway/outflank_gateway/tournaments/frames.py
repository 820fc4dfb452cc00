"""The messages on a tournament's socket, named by direction."""

from typing import Annotated, Literal

from pydantic import Field, RootModel, StringConstraints

from outflank_gateway.live.frames import Ping, Pong, Refusal
from outflank_gateway.rooms.schema import Room
from outflank_gateway.wire.bodies import Body, explained
from outflank_gateway.wire.words import Shape

MOST_BOARDS = 64


class Watch(Body):
    """From now on, send each version of these rooms and of no others."""

    type: Literal["watch"] = "watch"
    rooms: Annotated[
        list[Annotated[str, StringConstraints(pattern="^[a-z2-7]{16}$")]],
        Field(max_length=MOST_BOARDS),
        explained(f"'rooms' is a list of up to {MOST_BOARDS} rooms' ids."),
    ]


class Changed(Shape):
    """The tournament has this version. It is the first frame, and a slow reader skips some."""

    type: Literal["changed"] = "changed"
    version: int


class TournamentClientFrame(RootModel[Annotated[Watch | Ping, Field(discriminator="type")]]):
    pass


class TournamentServerFrame(
    RootModel[Annotated[Changed | Room | Refusal | Pong, Field(discriminator="type")]]
):
    pass
