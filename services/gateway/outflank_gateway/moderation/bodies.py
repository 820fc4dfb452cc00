"""What players report, and what moderators ask for."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator
from pydantic_core import PydanticCustomError

from outflank_gateway.wire.bodies import Body, Id, explained
from outflank_gateway.wire.words import Shape

_LINES = r"^[^\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]*$"

AnId = Annotated[
    str,
    StringConstraints(pattern=r"^[a-z2-7]{16}$"),
    explained("An id is 16 of the letters a to z and the digits 2 to 7."),
]
Complaint = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=1000, pattern=_LINES),
    explained("A report's reason is 1 to 1,000 characters of text."),
]
# A ban's travels with each refusal.
Grounds = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=300, pattern=_LINES),
    explained("A moderator's reason is at most 300 characters of text."),
]

# What each measure needs, and what else it may have.
_FIELDS: dict[str, tuple[set[str], set[str]]] = {
    "warn": ({"player", "reason"}, set()),
    "rename": ({"player", "reason"}, {"name"}),
    "rename_tournament": ({"tournament", "reason"}, {"name"}),
    "rename_entrant": ({"tournament", "entrant", "reason"}, {"name"}),
    "mute": ({"player", "reason", "hours"}, set()),
    "ban": ({"player", "reason", "hours"}, {"bar_network"}),
    "refund": ({"player"}, {"reason", "games"}),
    "close": ({"report"}, {"reason"}),
    "dismiss": ({"report"}, {"reason"}),
}
Imposed = Literal[
    "warn",
    "rename",
    "rename_tournament",
    "rename_entrant",
    "mute",
    "ban",
    "refund",
    "close",
    "dismiss",
]


def _broken(rule: str) -> PydanticCustomError:
    return PydanticCustomError("rule", "{rule}", {"rule": rule})


class NewReport(Body):
    player: Id | None = None
    """The id of whom it is about."""
    reason: Complaint
    about: Literal["person", "name", "game"] | None = None
    """By default the game, if there is one, and otherwise the person."""
    game: AnId | None = None
    """One in which they played, or are playing."""
    tournament: Id | None = None
    """In place of those three: the tournament whose name is reported."""

    @model_validator(mode="after")
    def _has_one_subject(self) -> Self:
        is_of_player = self.player or self.about or self.game
        if bool(self.tournament) == bool(is_of_player) or (is_of_player and not self.player):
            raise _broken("A report names either a 'player', or a 'tournament' alone.")
        return self


class Undoing(Body):
    reason: Grounds = ""
    """The player may read it, so it must not say who reported them."""
    command_id: Id | None = None
    """Makes it safe to send again."""


class NewAct(Undoing):
    measure: Imposed
    player: AnId | None = None
    tournament: AnId | None = None
    entrant: Annotated[str, StringConstraints(pattern=r"^[1-9][0-9]{0,3}$")] | None = None
    """One of that tournament's who plays by name alone."""
    report: AnId | None = None
    hours: int | None = Field(default=None, ge=1, le=24 * 365)
    """How long a mute or a ban lasts. Null, which must be sent, is for good."""
    bar_network: bool = False
    """With a ban: no new guest may come from their network for a day, or until the ban ends."""
    name: Annotated[str, StringConstraints(max_length=200)] | None = None
    """Without one, a plain name is made up."""
    games: Annotated[list[AnId], Field(min_length=1, max_length=500)] | None = None
    """Only these of the player's `losses` are refunded."""

    @model_validator(mode="after")
    def _fits_its_measure(self) -> Self:
        needed, optional = _FIELDS[self.measure]
        given = {each for each in self.model_fields_set if each == "hours" or getattr(self, each)}
        if missing := needed - given:
            raise _broken(f"'{self.measure}' needs '{min(missing)}'.")
        if surplus := given - needed - optional - {"measure", "command_id"}:
            raise _broken(f"'{self.measure}' takes no '{min(surplus)}'.")
        return self


class LogSearch(Shape):
    player: AnId | None = None
    """Only those about this player."""
    text: Annotated[str, StringConstraints(max_length=100)] = ""
    """Words that are all in the reason or the names, or how its subject's account is called."""
    page: int = Field(default=1, ge=1, le=1_000_000)


class ReportSearch(LogSearch):
    state: Literal["open", "closed", "all"] = "open"
