"""Names of accounts, and of and in tournaments: any script, however cased or composed."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Container

import precis_i18n

from outflank_contracts.names.offensive import offends
from outflank_contracts.names.reserved import is_reserved, poses_as_site, poses_as_sites_event
from outflank_contracts.refusal import Grounds, Refused

SHORTEST, LONGEST = 2, 24
# A club goes by whole names.
LONGEST_IN_EVENT = 40
_POSING = "That name is taken: it could pass for the site's own, or its staff's."
_OFFENSIVE = "That name holds a word that could offend. Please choose another."
# Such as a commit in a bot's name. With digits read as letters, it would spell words by chance.
_SERIAL = re.compile(r"(?<![A-Za-z0-9])(?:[0-9a-f]{6,}|[0-9A-F]{6,})(?![A-Za-z0-9])")
# RFC 8266. It normalises to NFKC, tidies spaces, and refuses what is invisible or reorders text.
_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
# The two invisible characters that it allows, where Persian and Indic spelling need them.
_JOINERS = str.maketrans("", "", "\u200c\u200d")
# Phone keyboards put one of these after an emoji. They only choose how it is drawn.
_STYLES = str.maketrans("", "", "\ufe0e\ufe0f")


def clean(typed: str) -> str:
    """An account's name as it will be shown, or a refusal that says what is wrong with it."""
    return _screened(tidy(typed, SHORTEST, LONGEST), is_reserved)


def of_entrant(typed: str, held: Container[str] = ()) -> str:
    """A name that is `held` already may stay, whatever the lists now say of it."""
    name = tidy(typed, 1, LONGEST_IN_EVENT)
    return name if name in held else _screened(name, poses_as_site)


def of_event(typed: str, shortest: int, longest: int, held: str = "") -> str:
    name = tidy(typed, shortest, longest)
    return name if name == held else _screened(name, poses_as_sites_event)


def _screened(name: str, poses: Callable[[str], bool]) -> str:
    words = _SERIAL.sub(" ", name)
    if poses(words):
        raise taken(_POSING)
    if offends(words):
        raise Refused(Grounds.INVALID, "offensive_name", _OFFENSIVE)
    return name


def tidy(typed: str, shortest: int, longest: int) -> str:
    wrong_length = _bad(f"A name is {shortest} to {longest} characters long.")
    # The rules below take time for each character, and one that is typed can unfold into eighteen.
    unfolded = unicodedata.normalize("NFKC", typed.translate(_STYLES))
    if len("".join(unfolded.split())) > longest:
        raise wrong_length
    try:
        name = _NICKNAME.enforce(typed.translate(_STYLES)) if typed.strip() else ""
    except UnicodeEncodeError as error:
        character = f"U+{ord(error.object[error.start]):04X}"
        raise _bad(f"A name can't hold the invisible or special character {character}.") from None
    if not shortest <= len(name) <= longest:
        raise wrong_length
    if not any(character.isalnum() for character in name):
        raise _bad("A name needs at least one letter or digit.")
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


def _bad(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_name", reason)
