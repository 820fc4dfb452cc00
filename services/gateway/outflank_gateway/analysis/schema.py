"""Analysis and reviews."""

from typing import Literal

from pydantic import Field

from outflank_contracts.reviews import Grade
from outflank_gateway.wire.bodies import Line, PlayedLine, Square
from outflank_gateway.wire.words import Colour, Shape

ReasonKind = Literal[
    "wipeout",
    "gives_corner",
    "misses_corner",
    "swindle",
    "wedge",
    "unbalanced_edge",
    "diagonal",
    "must_pass",
    "misses_pass",
    "parity",
    "closed_region",
    "beside_corner",
    "stable_edge",
    "safe_moves",
    "mobility",
    "tempo",
    "frontier",
]
# Those of an `outdated` review.
_UncheckedCause = Literal[
    "few_safe_moves",
    "early_corner",
    "misses_quiet_move",
    "own_mobility",
    "key_square",
    "gives_quiet_move",
]
Cause = Literal[ReasonKind, "throws_ending", "unclear", _UncheckedCause]


class AskPosition(Line):
    give_up_rewards: bool = False
    """Analysis counts as a hint in your unfinished games against the computer. This agrees."""


class AskAnalysis(AskPosition):
    lines: bool = False
    """Also give the best play after each of the three best moves."""
    deeper: int = Field(default=0, ge=0, le=2)
    """Search for 2 or 6 seconds, in place of a quarter of one."""


class AskReview(AskPosition, PlayedLine):
    wait: float | None = Field(default=None, ge=0.1, le=12)
    """Answer after about this many seconds, with as much as there is."""


class AskExplanation(AskPosition):
    played: Square
    instead: Square
    """Both are legal at the end of `moves`."""


class Value(Shape):
    square: str
    score: float
    """The mover's final lead in discs, with empty squares going to the winner."""
    exact: bool


class Analysis(Shape):
    board: str
    to_move: Colour | None
    opening: str | None
    values: list[Value]
    """Every legal move, the best first."""
    lines: list[list[str]]
    """If they were asked for. Each begins with one of the best moves, and has no passes."""
    depth: int
    """How many moves ahead it looked."""
    deeper: int
    """That of the search, which is more than you asked for if someone else did."""


class Evidence(Shape):
    """What one line shows."""

    at: int
    """After this many of its moves."""
    count: int
    squares: list[str]
    """Where to look."""


class CoachReason(Shape):
    """Something that is worse in the line after `played`. More kinds may be added."""

    kind: ReasonKind
    side: Colour
    """Whose discs or moves are counted."""
    played: Evidence
    instead: Evidence


class Explanation(Shape):
    reasons: list[CoachReason]
    """The weightiest first. There are none unless the lines bear them out."""
    played_line: list[str]
    """The move, and the best play after it. Passes are left out."""
    instead_line: list[str]


class Advice(Shape):
    """A mistake's first reason in short: one of its squares, and its two counts.

    If there is no reason, `square` is the best move, and `played` and `best` are the two values.
    """

    cause: Cause
    square: str
    played: int
    best: int


class MoveReview(Shape):
    number: int
    """From 1."""
    square: str
    colour: Colour
    best: str
    loss: float
    """In discs."""
    lead: float
    """Black's expected final lead after this move."""
    chance: float
    """Black's chance of winning from that lead, from 0 to 1, with a draw as half."""
    chance_lost: float
    """How much of the mover's chance the `loss` cost."""
    exact: bool
    values: list[Value]
    """Every move that was legal, the best first."""
    advice: Advice | None
    """Set for a real mistake."""
    grade: Grade | None
    """Of a real mistake, by its `chance_lost`."""
    explanation: Explanation | None
    """Of a real mistake, against the `best` move."""


class Review(Shape):
    complete: bool
    outdated: bool
    """Its mistakes were not confirmed, nor their causes checked. Asking for it makes it afresh."""
    given: int
    """How many of the game's first moves were given. They are not judged, and not in `moves`."""
    moves: list[MoveReview]
    """It fills in from the end of the game towards its start."""
    deciding_move: int | None
    """The number of the loser's mistake after which they were behind to the end."""
    opening: str | None
