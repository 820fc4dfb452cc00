"""A room as the API shows it: the same to everyone, so it is rendered once per version."""

from typing import Literal

from outflank_gateway.rooms.settings import Settings
from outflank_gateway.wire.shapes import Contestant, Discs, Person, Player, Result, Terms
from outflank_gateway.wire.words import (
    Colour,
    ColourChoice,
    Instant,
    Phrase,
    Shape,
    ShownLevel,
    ShownMode,
)


class Member(Person):
    """Someone who holds a seat. One who sat down during a game watches until the next."""

    level: int
    """The Reversi level."""
    team: Colour
    connected: bool
    gone_at: Instant | None
    """While they are not connected: from when nobody waits for them."""
    wants_rematch: bool
    """An offer lapses when its maker is no longer connected, or begins another game."""
    declined_rematch: bool
    keeps_opening: bool
    """Their offer is for the same XOT opening again."""


class Removal(Shape):
    """The host took this player's seat away."""

    player: str
    until: Instant
    """From when they may sit down again."""


class Takeback(Shape):
    asked_by: str
    asked_of: str
    moves: int
    """How many moves would be taken back."""


class Clocks(Shape):
    """Milliseconds left. The side to move's run down to the game's `deadline`."""

    black: int
    white: int


class Game(Shape):
    id: str
    terms: Terms
    turn: int
    """The token that a move must name. It is never used twice in a room."""
    start: str | None
    """An unusual start, before the first of `moves`: the board, a space, and `X` or `O` to move."""
    moves: list[str]
    given: int
    """How many of the first `moves` were given, and not played."""
    passes: list[int]
    """The numbers, from 1, of the moves after which the other side had to pass."""
    automatic: list[int]
    """The numbers, from 1, of the moves that were played for someone whose time ran out."""
    board: str
    """64 characters, a1, b1 … h8: `X` Black, `O` White, `-` empty."""
    discs: Discs
    to_move: Colour | None
    active_player: str | None
    """The id of the one player who may move; `computer` while it thinks."""
    legal: list[str]
    players: list[Contestant]
    """Each team's players are in the order of their turns."""
    up_next: list[str]
    """For each team of several, the id of whoever has its next turn after this one."""
    absent: list[str]
    """The ids of those who have not come to the game yet. Only in a tournament can they lose it."""
    too_early: bool
    """Not both sides have moved. Other than in a tournament, dropping out makes the game void."""
    turn_started_at: Instant
    deadline: Instant | None
    clocks: Clocks | None
    """Under a clock or days a move. While it is `too_early`, a clock's banks stand still."""
    can_hurry_at: Instant | None
    """Under no timer, from when a waiting player may start a countdown."""
    after_timeout: bool
    """The active player's last timeout still counts, so another may forfeit the game."""
    takeback: Takeback | None
    takeback_declined: bool
    """Then none can be asked for again on this turn."""
    assisted: bool
    """An undo or a hint was used against the computer, so the game earns nothing."""
    result: Result | None


class Remark(Shape):
    number: int
    player: Player
    phrase: Phrase


class Room(Shape):
    type: Literal["room"] = "room"
    id: str
    version: int
    """Grows with every change. Ignore a version that is older than one you have."""
    epoch: int
    """Grows when the site's store restarts, fails over or is restored. The version then leaps."""
    mode: ShownMode
    host: str | None
    tournament: str | None
    """The id of the tournament whose game this is."""
    settings: Settings
    level: ShownLevel | None
    """The computer's level."""
    colour: ColourChoice | None
    """The colour that the player chose against the computer."""
    members: list[Member]
    removals: list[Removal]
    remarks: list[Remark]
    """The last few phrases, oldest first."""
    game: Game | None


class Rooms(Shape):
    rooms: list[Room]


class Hint(Shape):
    turn: int
    square: str
    score: float
    """The final disc difference that the engine expects for the mover."""
    exact: bool
