"""The messages on a player's own socket, named by direction."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from outflank_gateway.live.frames import Ping, Pong, Refusal
from outflank_gateway.queues.schema import OneLivePool, Waiting
from outflank_gateway.wire.bodies import Body
from outflank_gateway.wire.words import Shape


class Seek(Body):
    """Hold a place in a queue for as long as this socket answers."""

    type: Literal["seek"] = "seek"
    pool: OneLivePool = "turn"
    rated: bool = True


class StopSeeking(Body):
    """It is answered by `queue`, or by `paired` if a game has just begun."""

    type: Literal["stop_seeking"] = "stop_seeking"


class CatchUp(Shape):
    """You may have missed something, so ask again for what you show. It is the first frame."""

    type: Literal["catch_up"] = "catch_up"


class QueuePlace(Shape):
    """Sent every second while you seek, and once more when you have stopped."""

    type: Literal["queue"] = "queue"
    waiting: Waiting | None


class Paired(Shape):
    """You were given an opponent, and the game has begun. It may be said twice."""

    type: Literal["paired"] = "paired"
    room: str
    correspondence: bool = False
    """Then it can wait, and a search for a live game goes on."""
    tournament: str | None = None
    """The id of the tournament that paired you."""


class YourTurn(Shape):
    type: Literal["your_turn"] = "your_turn"
    room: str
    turn: int


class RoomChanged(Shape):
    """Any other change to a room in which you have a seat, or had one until now."""

    type: Literal["room_changed"] = "room_changed"
    room: str


class ProfileChanged(Shape):
    """`GET /me` may have something new."""

    type: Literal["profile_changed"] = "profile_changed"


class Challenged(Shape):
    type: Literal["challenged"] = "challenged"
    challenge: str


class ChallengeEnded(Shape):
    """One that you made or received was accepted, declined or withdrawn, or has lapsed."""

    type: Literal["challenge_ended"] = "challenge_ended"
    challenge: str


class Reminder(Shape):
    """Four fifths of your days for a move have gone."""

    type: Literal["reminder"] = "reminder"
    room: str


Notice = Paired | YourTurn | RoomChanged | ProfileChanged | Challenged | ChallengeEnded | Reminder


class MyClientFrame(RootModel[Annotated[Seek | StopSeeking | Ping, Field(discriminator="type")]]):
    pass


class MyServerFrame(
    RootModel[
        Annotated[CatchUp | Notice | QueuePlace | Refusal | Pong, Field(discriminator="type")]
    ]
):
    pass
