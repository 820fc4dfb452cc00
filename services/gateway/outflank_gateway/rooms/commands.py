"""What a player can ask for. Each command is both an HTTP body and a socket frame."""

from typing import Annotated, Literal

from pydantic import Field

from outflank_gateway.rooms.settings import RoomSettings
from outflank_gateway.wire.bodies import Body, Id, ScreenName, Square, explained
from outflank_gateway.wire.words import Colour, ColourChoice, Level, NewMode, Phrase

Turn = Annotated[
    int, Field(ge=0, lt=2**32), explained("A turn is the whole number in the game's turn field.")
]


class Names(Body):
    black: ScreenName = "Black"
    white: ScreenName = "White"


class NewRoom(RoomSettings):
    """The settings apply to online rooms only, other than the opening."""

    mode: NewMode
    level: Level = "normal"
    """Against the computer."""
    colour: ColourChoice = "black"
    """Against the computer."""
    names: Annotated[
        Names, explained('Names are {"black": …, "white": …}, each 1 to 24 characters on one line.')
    ] = Names()
    """On one screen."""


class Command(Body):
    command_id: Id | None = None
    """Any text. Sending a command again with the same id succeeds and changes nothing."""


class Join(Command):
    """Take a seat, or change team between games."""

    type: Literal["join"] = "join"
    team: Colour | None = None


class Leave(Command):
    """Give up the seat. During a game, this forfeits it."""

    type: Literal["leave"] = "leave"


class Remove(Command):
    """As the host, between games, take a player's seat away."""

    type: Literal["remove"] = "remove"
    player: Id


class Configure(RoomSettings, Command):
    """As the host, between games, change the settings that are named."""

    type: Literal["settings"] = "settings"


class Start(Command):
    """As the host, start a game."""

    type: Literal["start"] = "start"


class Move(Command):
    """Place a disc. The answer comes once the move is stored."""

    type: Literal["move"] = "move"
    square: Square
    turn: Turn
    think_ms: Annotated[int, Field(ge=0, lt=2**32)] | None = None
    """Under a clock: how long you had the turn before you moved. The rest counts as lag."""


class Resign(Command):
    """Give up the game and keep the seat. On one screen, the side to move resigns."""

    type: Literal["resign"] = "resign"
    game: Id | None = None
    """The game's id, so that a resignation that was held up can't end a later game."""


class Undo(Command):
    """Go back to your last real choice. Online, this asks the opponent for a takeback."""

    type: Literal["undo"] = "undo"


class AnswerTakeback(Command):
    """Grant or decline the takeback that was asked of you."""

    type: Literal["takeback"] = "takeback"
    accept: bool


class Rematch(Command):
    """Offer or accept another game. Unwanted, it withdraws your offer or declines another's."""

    type: Literal["rematch"] = "rematch"
    wanted: bool = True
    keep_opening: bool = False
    """After XOT: play the same opening again."""


class Hurry(Command):
    """Under no timer, after waiting ten minutes, give the mover 60 seconds."""

    type: Literal["hurry"] = "hurry"


class Say(Command):
    """Show a phrase to the room."""

    type: Literal["say"] = "say"
    phrase: Phrase


class AskHint(Body):
    turn: Annotated[Turn, Field(ge=1)]


AnyCommand = (
    Join
    | Leave
    | Remove
    | Configure
    | Start
    | Move
    | Resign
    | Undo
    | AnswerTakeback
    | Rematch
    | Hurry
    | Say
)
