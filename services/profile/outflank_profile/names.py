"""Account names: any script, and unique however they are cased or composed."""

import hashlib
import unicodedata

import precis_i18n

from outflank_runtime.refusal import Grounds, Refused

SHORTEST, LONGEST = 2, 24
_RESERVED = ("admin", "computer", "deleted player", "guest", "outflank")
# RFC 8266. It normalises to NFKC, tidies spaces, and refuses what is invisible or reorders text.
_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
# The two invisible characters that it allows, where Persian and Indic spelling need them.
_JOINERS = str.maketrans("", "", "\u200c\u200d")
# Phone keyboards put one of these after an emoji. They only choose how it is drawn.
_STYLES = str.maketrans("", "", "\ufe0e\ufe0f")


def clean(typed: str) -> str:
    """The name as it will be shown, or a refusal that says what is wrong with it."""
    try:
        name = _NICKNAME.enforce(typed.translate(_STYLES)) if typed.strip() else ""
    except UnicodeEncodeError as error:
        character = f"U+{ord(error.object[error.start]):04X}"
        raise _bad(f"A name can't hold the invisible or special character {character}.") from None
    if not SHORTEST <= len(name) <= LONGEST:
        raise _bad(f"A name is {SHORTEST} to {LONGEST} characters long.")
    if not any(character.isalnum() for character in name):
        raise _bad("A name needs at least one letter or digit.")
    if key(name) in map(key, _RESERVED):
        raise taken()
    return name


def key(typed: str) -> str:
    """The same for every spelling of one name, and safe to put in a Redis key."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).casefold())
    return hashlib.sha256(
        " ".join(folded.translate(_JOINERS | _STYLES).split()).encode()
    ).hexdigest()[:32]


def taken() -> Refused:
    return Refused(Grounds.CONFLICT, "name_taken", "That name is taken.")


def _bad(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_name", reason)
