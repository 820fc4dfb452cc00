"""Protobuf enums as the words that the API and the engine use: `COLOUR_BLACK` is `black`.

During a rolling upgrade a message may hold a value that only a newer release has a word for.
"""

from collections.abc import Iterable
from typing import Any

from google.protobuf.message import Message

from outflank_contracts.refusal import Refused

UNKNOWN = "unknown"


class Words:
    """Both directions for one enum. The unspecified value is None."""

    def __init__(self, enum: Any) -> None:
        prefix = enum.Name(0).removesuffix("UNSPECIFIED")
        self._words: dict[int, str | None] = {
            value: name.removeprefix(prefix).lower() if value else None
            for name, value in enum.items()
        }
        self._values = {word: value for value, word in self._words.items()}

    def knows(self, value: int) -> bool:
        return value in self._words

    def word(self, value: int) -> Any:
        """Where no stand-in will do. The caller tries again, and may reach a newer replica."""
        try:
            return self._words[value]
        except KeyError:
            raise Refused.unavailable() from None

    def word_or_unknown(self, value: int) -> Any:
        return self._words.get(value, UNKNOWN)

    def known_words(self, values: Iterable[int]) -> list[Any]:
        return [self._words[value] for value in values if value in self._words]

    def value(self, word: str | None) -> Any:
        return self._values[word]


def are_all_known(message: Message) -> bool:
    """Whether this release knows the value of every enum field, at any depth."""
    for field, held in message.ListFields():
        values = held if field.is_repeated else [held]
        if field.enum_type and not all(each in field.enum_type.values_by_number for each in values):
            return False
        if field.message_type and field.message_type.GetOptions().map_entry:
            values = [each for each in held.values() if isinstance(each, Message)]
        if field.message_type and not all(map(are_all_known, values)):
            return False
    return True
