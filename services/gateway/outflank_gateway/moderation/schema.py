"""Reports, the log, and what a player is told."""

from typing import Literal

from outflank_gateway.moderation.bodies import Imposed
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.words import Instant, Shape, ShownPool

Measure = Literal[Imposed, "appoint", "unknown"]


class ReportReceipt(Shape):
    id: str


class Figure(Shape):
    name: str
    value: float


class OwnReport(Shape):
    id: str
    at: Instant
    about: Literal["person", "name", "game", "tournament", "engine", "unknown"]
    """`engine` is the site's own suspicion, and no verdict."""
    reason: str
    name: str
    """The player's or the tournament's, when it was reported."""
    games: list[str]
    tournament: str | None


class FiledReport(OwnReport):
    player: Person
    """For a tournament, its director."""
    reporter: Person | None
    """Null for the site, and for someone who has been erased."""
    figures: list[Figure]
    """What the site measured."""
    state: Literal["open", "closed", "dismissed"]
    closed_by: str | None
    """The act to undo, to open it again."""


class FiledReports(Shape):
    reports: list[FiledReport]
    """The newest first."""
    total: int
    pages: int


class RatingLoss(Shape):
    game: str
    player: Person
    pool: ShownPool
    points: int
    finished_at: Instant


class ActDone(Shape):
    id: str
    at: Instant
    measure: Measure
    is_undo: bool
    """Then it undid an act of that measure."""
    reason: str
    until: Instant | None
    name: str | None
    """The new one, of the player, the tournament or its entrant."""
    tournament: str | None


class LoggedAct(ActDone):
    moderator: Person | None
    """Null for the operator."""
    player: Person
    former_name: str | None
    report: str | None
    bar_until: Instant | None
    losses: list[RatingLoss]
    undoes: str | None
    undone_by: str | None
    stage: Literal["under_way", "done", "failed", "unknown"]
    """One that is under way is finished by itself, once all of the site is up."""


class ActLog(Shape):
    acts: list[LoggedAct]
    """The newest first."""
    total: int
    pages: int


class Ruling(Shape):
    act: str | None
    """Null for a ban that is older than the log."""
    measure: Measure
    reason: str
    until: Instant | None


class Dossier(Shape):
    player: Person
    joined_at: Instant | None
    games_played: int
    moderator: bool
    rulings: list[Ruling]
    """The mutes and bans that are in force."""
    unread: list[str]
    """The acts whose messages they have yet to acknowledge."""
    can_bar_network: bool
    losses: list[RatingLoss]
    """What others lost to them in the last 90 days, and you can give back."""


class Subjects(Shape):
    players: list[Person]


class RatingCredit(Shape):
    at: Instant
    pool: ShownPool
    points: int
    """Negative for an undo."""


class ModeratorMessage(ActDone):
    credits: list[RatingCredit]
    """For a refund."""


class OwnConduct(Shape):
    reports: list[OwnReport]
    acts: list[ActDone]
    credits: list[RatingCredit]
