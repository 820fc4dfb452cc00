"""The API's vocabulary, shared by what comes in and what goes out."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from outflank_contracts.pools import Pool

Colour = Literal["black", "white"]
ColourChoice = Literal["black", "white", "random"]
Colours = Literal["random", "alternate", "fixed"]
NewMode = Literal["online", "computer", "local"]
Mode = Literal[NewMode, "ranked"]
Level = Literal["beginner", "easy", "normal", "hard", "expert", "master"]
Reason = Literal["board", "resigned", "timeout", "left", "disconnected", "void"]
Achievement = Literal["first_flip", "four_corners", "overwhelming_win"]
Withheld = Literal["short_game", "same_opponent", "chosen_position"]
Source = Literal["room", "pairing", "challenge", "event"]
Phrase = Literal[
    "hello",
    "good_luck",
    "nice_move",
    "oops",
    "thanks",
    "good_game",
    "one_more",
    "be_right_back",
    "thumbs_up",
    "smile",
    "wow",
    "thinking",
]

# What an answer holds in place of a word that only a newer release knows, during an upgrade.
ShownColours = Literal[Colours, "unknown"]
ShownLevel = Literal[Level, "unknown"]
ShownMode = Literal[Mode, "unknown"]
ShownReason = Literal[Reason, "unknown"]
ShownPool = Literal[Pool, "unknown"]
ShownSource = Literal[Source, "unknown"]
ShownWithheld = Literal[Withheld, "unknown"]

Instant = Annotated[int, Field(description="Milliseconds since 1970, on the server's clock.")]


class Shape(BaseModel):
    model_config = ConfigDict(
        use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )
