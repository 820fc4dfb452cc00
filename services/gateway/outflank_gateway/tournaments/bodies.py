"""What players and a tournament's director send."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from outflank_contracts import tournament_rules as limits
from outflank_contracts.room_settings import Span
from outflank_gateway.rooms.settings import MinLevel
from outflank_gateway.wire.bodies import Body, Id, Text, explained
from outflank_gateway.wire.terms import TimeAndOpening
from outflank_gateway.wire.words import Shape

System = Literal["swiss", "round_robin", "arena"]


def _within(span: Span) -> Any:
    return Field(ge=span.least, le=span.most)


ENTRANT_ID = r"^[1-9][0-9]{0,5}$"
EntrantId = Annotated[
    str,
    StringConstraints(pattern=ENTRANT_ID),
    explained("An entrant is named by the 'entrant' of their row in the standings."),
]
Rounds = Annotated[
    Annotated[int, _within(limits.ROUNDS)] | None,
    explained(
        f"A Swiss tournament has 1 to {limits.MOST_SWISS_ROUNDS} rounds,"
        " and a round robin's follow from its players."
    ),
]
Minutes = Annotated[
    Annotated[int, _within(limits.MINUTES)] | None,
    explained(f"An arena lasts {limits.MINUTES} whole minutes."),
]
BreakSeconds = Annotated[
    int,
    _within(limits.BREAK_SECONDS),
    explained(f"The break between rounds is {limits.BREAK_SECONDS} whole seconds."),
]
PlayerLimit = Annotated[
    Annotated[int, _within(limits.PLAYER_LIMIT)] | None,
    explained(f"A tournament's limit is {limits.PLAYER_LIMIT} players, or null for the most."),
]
Moment = Annotated[int, Field(ge=1, le=2**53)]
Number = Annotated[int, Field(ge=1, le=10**6)]


class Order(Body):
    command_id: Id | None = None
    """Any text. Sending it again with the same id succeeds and changes nothing."""


class Rules(Order):
    """What the director can change later on."""

    rounds: Rounds = None
    """Without it, they follow from the number of players at the start."""
    minutes: Minutes = None
    """For an arena. Without it, 30."""
    starts_at: Moment | None = None
    """In milliseconds since 1970. Without it, the director starts it."""
    break_seconds: BreakSeconds = limits.USUAL_BREAK_SECONDS
    listed: bool = False
    """Otherwise only those who have its link can find it."""
    player_limit: PlayerLimit = None
    min_level: MinLevel = None
    allow_guests: bool = True
    """Never in a rated tournament, or one by days."""
    allow_bots: bool = False
    needs_approval: bool = False
    """Whoever joins waits for the director to admit them."""


class Changes(Rules):
    name: Text = ""


class NewTournament(Rules, TimeAndOpening):
    name: Text
    system: System
    double: bool = False
    """In a round robin, each pair meets twice."""
    rated: bool = False
    """Its games then count in the nearest pool."""
    over_the_board: bool = False
    """It is played on real boards. The director begins each round, and enters the results."""


class Entry(Order):
    name: Text | None = None
    """What to be called in this tournament. Without it, your own name."""


class Admit(Order):
    """Name one of the two."""

    name: Text | None = None
    """Of a new player, on real boards."""
    entrant: EntrantId | None = None
    """Someone who applied, or was withdrawn."""


class Withdraw(Order):
    entrant: EntrantId | None = None
    """Without it, yourself."""


class Pairings(Order):
    pairings: (
        Annotated[
            list[Annotated[list[EntrantId | None], Field(min_length=2, max_length=2)]],
            Field(min_length=1),
            explained(
                "Pairings are a list of [black, white] entrants, with null for a bye's white."
            ),
        ]
        | None
    ) = None
    """Whoever is left out misses the round. Without them, they are drawn."""
    round: Number | None = None
    """The round that you mean, so that an order which comes late is refused."""


class NewResult(Order):
    round: Number
    """From 1. In an arena, 1."""
    black: EntrantId
    black_discs: Annotated[
        Annotated[int, _within(limits.DISCS)] | None,
        explained(
            f"Black has {limits.DISCS} discs, and White the rest. Empty squares go to the winner."
        ),
    ]
    """Null clears a result that was entered on the wrong board."""
    board: Number | None = None
    """In an arena, the game's `number`. Without it, the latest in which they had Black."""


class Window(Shape):
    """A large tournament is better read a part at a time."""

    skip: int = Field(default=0, ge=0, le=10**6)
    count: int | None = Field(default=None, ge=1, le=10**6)
    """That many of the standings, with only their boards and your own, and the log's last 100."""
    entrant: EntrantId | None = None
    """All of this entrant's boards, in place of those."""
    last_rounds: int | None = Field(default=None, ge=1, le=10**6)
    """Only that many of the latest rounds have their boards. The earlier ones are empty lists."""
    last_acts: int | None = Field(default=None, ge=0, le=10**6)
    """That many of the log's latest, whatever the `count`."""


class Listing(Shape):
    finished: bool = False
    """The finished ones, from the latest, 20 a page."""
    page: int = Field(default=1, ge=1, le=10_000)
