"""Protobuf enums as the words that the API and the engine use: `COLOUR_BLACK` is `black`."""

from typing import Any


class Words:
    """Both directions for one enum. The unspecified value is None."""

    def __init__(self, enum: Any) -> None:
        prefix = enum.Name(0).removesuffix("UNSPECIFIED")
        self._words: dict[int, str | None] = {
            value: name.removeprefix(prefix).lower() if value else None
            for name, value in enum.items()
        }
        self._values = {word: value for value, word in self._words.items()}

    def word(self, value: int) -> Any:
        return self._words[value]

    def value(self, word: str | None) -> Any:
        return self._values[word]
