"""Names that pose as the site, its staff, the computer, a guest or a deleted player.

Each language of the site has its words here.
"""

import re
from functools import cache

from outflank_contracts.names.lookalikes import GAP, SEAM, reading

# No ordinary word holds one of these.
_SITES_OWN = """
outflank administrator moderator sysadmin webmaster deletedplayer deleteduser
deletedaccount アウトフランク アドミン モデレーター 管理者 管理人 管理員 運営
退会したプレイヤー 退会済み 退会したユーザー 削除されたプレイヤー 削除されたユーザー 削除済み
"""
# Nor one of these, but an event may well be about them.
_SUBJECTS = " computer コンピューター 公式 "
_ANYWHERE = _SITES_OWN + _SUBJECTS
# Ordinary words hold these only in their middle, as "badminton" does.
_AT_AN_EDGE = "admin"
# These begin or end ordinary words, such as "Modesto", "Flagstaff" and "ecosystem".
_ALONE = """
admin mod mods staff support official operator system sysop
スタッフ サポート オフィシャル オペレーター システム あなた
"""
_GUEST = "guest ゲスト"
# What makes a title of one of those even without a space, as in "modteam".
_TRIMMINGS = "x the real site game head chief lead team tech bot"
_KINDS_OF_EVENT = "arena tournament event アリーナ トーナメント 大会"

_EDGE = f"[{GAP}{SEAM}]"


def _any_of(words: str, between: str) -> str:
    spelt = (re.sub(_EDGE, "", reading(word)) for word in words.split())
    return f"(?:{'|'.join(f'{between}*'.join(letters) for letters in spelt)})"


_TRIMMED = f"{_any_of(_TRIMMINGS, SEAM)}*"


def _posing(anywhere: str, alone: str) -> re.Pattern[str]:
    ways = (
        _any_of(anywhere, SEAM),
        _EDGE + _any_of(_AT_AN_EDGE, SEAM),
        _any_of(_AT_AN_EDGE, SEAM) + _EDGE,
        # Spread over several words it must fill them, or "Vlad Minsky" would hold one.
        _EDGE + _TRIMMED + _any_of(anywhere + alone, _EDGE) + _TRIMMED + _EDGE,
    )
    return re.compile("|".join(ways))


_AS_SITE, _AS_SITE_OR_GUEST = _posing(_ANYWHERE, _ALONE), _posing(_ANYWHERE, _ALONE + _GUEST)


@cache
def _as_sites_event() -> re.Pattern[str]:
    """Everyday words pose only with nothing else: "Staff Arena" does, and "Acme staff cup" not."""
    filler = f"(?:{_EDGE}|{_any_of(f'{_TRIMMINGS} {_KINDS_OF_EVENT}', SEAM)})*"
    bare = f"^{filler}{_any_of(_SUBJECTS + _ALONE, _EDGE)}{filler}$"
    return re.compile(f"{_posing(_SITES_OWN, _AT_AN_EDGE).pattern}|{bare}")


def poses_as_sites_event(name: str) -> bool:
    return _as_sites_event().search(reading(name)) is not None


def poses_as_site(name: str) -> bool:
    return _AS_SITE.search(reading(name)) is not None


def is_reserved(name: str) -> bool:
    """Nor may an account pass for a guest."""
    return _AS_SITE_OR_GUEST.search(reading(name)) is not None
