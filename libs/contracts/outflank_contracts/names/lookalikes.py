"""How a name reads at a glance, whatever script, width or ornament its letters come in."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from confusable_homoglyphs import categories, confusables  # type: ignore[import-untyped]

# In a reading: where something stood between two words, and where two words merely touch.
GAP, SEAM = " ", "/"


class StandIns(NamedTuple):
    """What passes for a letter, though Unicode doesn't say so."""

    typed: str
    read: Sequence[str]


# As I passes for l, every i reads as l.
_AT_A_GLANCE = StandIns("i1!|034@5$7ソm", (*"lllloeaasstン", "rn"))
# Small capitals, letters with a stroke, letters in squares and the halves of flags.
_LATIN = re.compile(r"(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL|DOTLESS|SCRIPT) ([A-Z])(?: WITH .*)?$")
_KANA = re.compile(r"(?:HIRAGANA|KATAKANA) LETTER (?:SMALL )?(\w+)")
_VOICED, _HALF_VOICED, _LONG_VOWEL = "\u3099", "\u309a", "ー"
_ORNAMENTS = ("Mn", "Me", "Cf")


def reading(name: str, stand_ins: StandIns = _AT_A_GLANCE) -> str:
    """Its letters in one plain form, with a mark wherever a word may begin or end.

    >>> reading("TheGu3st_Zoë")
    '/the/gu/e/st zoe/'
    """
    typed = [
        each
        for each in unicodedata.normalize("NFKD", name).replace(_HALF_VOICED, _VOICED)
        if each == _VOICED or unicodedata.category(each) not in _ORNAMENTS
    ]
    read, before = SEAM, ""
    for character, after in zip(typed, [*typed[1:], ""], strict=False):
        if character == _VOICED:
            read = read.rstrip(GAP) + _VOICED
            continue
        letters = _letters(character, stand_ins)
        if not letters or letters == _LONG_VOWEL:  # which spellings add and drop freely
            read += SEAM if letters else GAP
        else:
            is_joined = read[-1] in (GAP, SEAM) or not _starts_a_word(before, character, after)
            read += letters if is_joined else SEAM + letters
        before = character
    return read + SEAM


def _starts_a_word(before: str, character: str, after: str) -> bool:
    if character.isupper() and (before.islower() or after.islower()):
        return True
    # Digits and signs belong to no script.
    return not character.isalpha() or bool(categories.alias(before) != categories.alias(character))


@lru_cache(maxsize=4096)
def _letters(character: str, stand_ins: StandIns) -> str:
    """Empty for a space, or a sign that passes for no letter."""
    if kana := _KANA.fullmatch(unicodedata.name(character, "")):
        character = unicodedata.lookup(f"KATAKANA LETTER {kana[1]}")
    if not character.isascii():
        alike = [character, *_twins(character)]
        if _LONG_VOWEL in alike:
            return _LONG_VOWEL
        latin = filter(None, map(_as_latin, [*alike, *_twins(character.upper())]))
        character = next(latin, None) or min(filter(str.isalnum, alike), default="")
    table = dict(zip(map(ord, stand_ins.typed), stand_ins.read, strict=True))
    letters = character.translate(table).casefold().translate(table)
    return letters if letters.isalnum() else ""


def _twins(character: str) -> list[str]:
    """By Unicode's table of confusable characters."""
    listed = (each["c"] for each in confusables.confusables_data.get(character, ()))
    return [each for each in listed if len(each) == 1]


def _as_latin(character: str) -> str | None:
    named = _LATIN.search(unicodedata.name(character, ""))
    return named[1] if named else None
