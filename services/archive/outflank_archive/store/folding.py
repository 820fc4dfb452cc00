"""Text as it is searched. It is folded here, since the two databases would do it differently."""

import re
import unicodedata

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# What Unicode doesn't take apart, and katakana as hiragana.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "\N{RIGHT SINGLE QUOTATION MARK}": "'"}
    | {chr(kana): chr(kana - 0x60) for kana in range(0x30A1, 0x30F7)}
)


def on_one_line(text: str) -> str:
    """And without NUL, which PostgreSQL refuses."""
    return " ".join(_CONTROLS.sub(" ", text).split())


def fold(text: str) -> str:
    """Without case, width or accents."""
    if text.isascii():
        return on_one_line(text.lower())
    apart = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    bare = "".join(each for each in apart if not _is_passed_over(each))
    return on_one_line(unicodedata.normalize("NFC", bare).translate(_PLAIN))


def _is_passed_over(character: str) -> bool:
    """Accents, Hebrew and Arabic points, and what is invisible.

    Other marks make another letter, as kana's voicing and the vowels of Indic scripts do.
    """
    kind = unicodedata.combining(character)
    return kind >= 200 or 10 <= kind <= 35 or unicodedata.category(character) == "Cf"
