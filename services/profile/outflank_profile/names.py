"""Account names: any script, and unique however they are cased or composed."""

import hashlib
import unicodedata

import precis_i18n

from outflank_contracts.refusal import Grounds, Refused
from outflank_profile.reserved import is_reserved

SHORTEST, LONGEST = 2, 24
# RFC 8266. It normalises to NFKC, tidies spaces, and refuses what is invisible or reorders text.
_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
# The two invisible characters that it allows, where Persian and Indic spelling need them.
_JOINERS = str.maketrans("", "", "\u200c\u200d")
# Phone keyboards put one of these after an emoji. They only choose how it is drawn.
_STYLES = str.maketrans("", "", "\ufe0e\ufe0f")


def clean(typed: str) -> str:
    """The name as it will be shown, or a refusal that says what is wrong with it."""
    # The rules below take time for each character, and one that is typed can unfold into eighteen.
    unfolded = unicodedata.normalize("NFKC", typed.translate(_STYLES))
    if len("".join(unfolded.split())) > LONGEST:
        raise _wrong_length()
    try:
        name = _NICKNAME.enforce(typed.translate(_STYLES)) if typed.strip() else ""
    except UnicodeEncodeError as error:
        character = f"U+{ord(error.object[error.start]):04X}"
        raise _bad(f"A name can't hold the invisible or special character {character}.") from None
    if not SHORTEST <= len(name) <= LONGEST:
        raise _wrong_length()
    if not any(character.isalnum() for character in name):
        raise _bad("A name needs at least one letter or digit.")
    if is_reserved(name):
        raise taken("That name is taken: it could pass for the site's own, or its staff's.")
    return name


def folded(typed: str) -> str:
    """The same for every spelling of one name."""
    caseless = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).casefold())
    return " ".join(caseless.translate(_JOINERS | _STYLES).split())


def key(typed: str) -> str:
    """The folded name, made safe to put in a Redis key."""
    return hashlib.sha256(folded(typed).encode()).hexdigest()[:32]


def taken(reason: str = "That name is taken.") -> Refused:
    return Refused(Grounds.CONFLICT, "name_taken", reason)


def _wrong_length() -> Refused:
    return _bad(f"A name is {SHORTEST} to {LONGEST} characters long.")


def _bad(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_name", reason)
