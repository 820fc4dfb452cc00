"""An operator's page, as the API gives it."""

from typing import Literal

from outflank_gateway.wire.words import Shape

PageName = Literal["terms", "privacy", "contact"]


class OperatorPage(Shape):
    title: str | None
    """The heading that it begins with, if it does."""
    html: str
    """The rest, with no scripts, styles or pictures."""
    language: str | None
    """Null if its file's name gives none."""
