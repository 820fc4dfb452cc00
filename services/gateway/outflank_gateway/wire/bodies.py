"""What requests are made of, whatever they are about."""

from typing import Annotated, Any, Self

from pydantic import (
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from outflank_gateway.wire.words import Shape


def explained(rule: str) -> WrapValidator:
    """Refuse a bad value by stating the whole rule, whichever part of it was broken."""

    def validate(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise PydanticCustomError("rule", "{rule}", {"rule": rule}) from None

    return WrapValidator(validate)


NO_CONTROLS = r"^[^\x00-\x1f\x7f-\x9f]*$"  # few readers of OpenAPI know \P{Cc}

Square = Annotated[
    str,
    StringConstraints(strip_whitespace=True, to_lower=True, pattern=r"^\s*[a-hA-H][1-8]\s*$"),
    explained("A square is a column from a to h and a row from 1 to 8, such as f5."),
]
ScreenName = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=24, pattern=NO_CONTROLS),
    explained("A name is 1 to 24 characters on one line."),
]
Id = Annotated[str, StringConstraints(min_length=1, max_length=128)]


class Body(Shape):
    model_config = ConfigDict(extra="forbid", strict=True)


Text = Annotated[str, StringConstraints(max_length=200)]


class Line(Body):
    moves: list[Square] = Field(default_factory=list, max_length=64)
    """Without passes."""
    start: Text | None = None
    """An unusual start: 64 of `X`, `O` and `-` from a1 to h8, a space, and `X` or `O` to move."""


class PlayedLine(Line):
    given: int = Field(default=0, ge=0, le=64)
    """How many of the first `moves` were given, and not played."""

    @model_validator(mode="after")
    def _has_its_given_moves(self) -> Self:
        if self.given > len(self.moves):
            raise PydanticCustomError("rule", "'given' can't be more than the number of moves.")
        return self
