"""A tournament as the API shows it. Entrants go by ids that are its own."""

from typing import Literal

from outflank_gateway.tournaments.bodies import System
from outflank_gateway.wire.shapes import Person, Rating, Terms
from outflank_gateway.wire.terms import ShownOpening
from outflank_gateway.wire.words import Colour, Instant, Shape

Status = Literal["playing", "applied", "withdrawn", "absent", "removed", "unknown"]
Deed = Literal[
    "started",
    "began_round",
    "admitted",
    "withdrew",
    "paired",
    "unpaired",
    "set_result",
    "paused",
    "resumed",
    "changed_rules",
    "ended",
    "absent",
    "fewer_rounds",
    "too_few",
    "unknown",
]


class TournamentSummary(Shape):
    id: str
    version: int
    """Grows with every change."""
    name: str
    system: Literal[System, "unknown"]
    double: bool
    over_the_board: bool
    official: bool
    """One of the site's own arenas, which has no director."""
    terms: Terms
    opening: ShownOpening
    state: Literal["open", "running", "closing", "finished"]
    """While it is `closing`, for a moment, the last results come in."""
    finished: bool
    paused: bool
    players: int
    """How many are in the standings."""
    round: int
    """How many have begun. 0 in an arena."""
    planned_rounds: int | None
    """Null in an arena, and until the start if they follow from the players."""
    minutes: int | None
    starts_at: Instant | None
    started_at: Instant | None
    ends_at: Instant | None
    """A running arena's. It moves on by the length of each pause."""
    paused_at: Instant | None
    finished_at: Instant | None
    break_seconds: int
    listed: bool
    player_limit: int
    min_level: int | None
    allow_guests: bool
    allow_bots: bool
    needs_approval: bool


class Entrant(Shape):
    entrant: str
    player: str | None
    """A player's id. Null for someone who plays by name alone, or is deleted."""
    name: str
    guest: bool
    bot: bool
    deleted: bool
    """Then the name is a stand-in."""
    rating: Rating | None
    """As it is now, in the pool that is nearest to the terms."""
    status: Status
    """Whoever is `withdrawn` by choice, or `absent` from their games, may join again."""
    place: int | None
    """From 1. Null for someone who has no game, and is not waiting for one."""
    points: float
    brightwell: int
    discs: int
    games: int
    sheet: list[int]
    """In an arena, the points of their last 20 games."""
    on_streak: bool
    """In an arena, their next game counts double."""


class Pairing(Shape):
    number: int
    """From 1: in its round, or in the whole of an arena."""
    black: str
    white: str | None
    """Null for a bye."""


class Board(Pairing):
    room: str | None
    """Online, where it is played."""
    game: str | None
    """Its id, under which it is kept once it is over."""
    black_discs: int | None
    """With the empty squares going to the winner. White has the rest of 64. A bye has 40."""
    missed: list[Colour]
    """The sides that did not come to it."""
    by_director: bool
    """The director entered the result."""
    uncounted: bool
    """It was unfinished at the close."""


class NextRound(Shape):
    number: int
    starts_at: Instant | None
    """Online, when the break ends, unless the tournament is paused or has too few players."""
    pairings: list[Pairing]
    """They can still change. Empty while they are being drawn."""
    resting: list[str]
    """Those whom the director left out."""
    by_director: bool


class Act(Shape):
    at: Instant
    deed: Deed
    """The director's, other than the last three."""
    entrants: list[str]
    """Whom it concerns. For a result, Black and White."""
    round: int | None
    before: int | None
    """Black's discs."""
    after: int | None
    rules: list[str]
    """The fields that were changed."""


class Tournament(TournamentSummary):
    director: Person | None
    standings: list[Entrant]
    """The best first."""
    others: list[Entrant]
    """Everyone else whose id is in this answer, such as opponents outside the part asked for."""
    rounds: list[list[Board]]
    """An arena has one list, of its running games and its last hundred."""
    next_round: NextRound | None
    applicants: list[str]
    log: list[Act]
    """The oldest first."""
    you: Entrant | None
    your_room: str | None
    """Of your game that is running."""


class ListedTournament(TournamentSummary):
    directing: bool
    """In a list of your own."""
    your_status: Status | None
    your_name: str | None
    """If you chose one."""


class Tournaments(Shape):
    tournaments: list[ListedTournament]
    has_more: bool
