"""Names that pose as the site, its staff, the computer, a guest or a deleted player.

Each language of the site has its words here.
"""

import re

from outflank_contracts.names.lookalikes import GAP, SEAM, reading

# No ordinary word holds one of these.
_ANYWHERE = """
outflank administrator moderator sysadmin webmaster computer deletedplayer deleteduser
deletedaccount アウトフランク アドミン モデレーター コンピューター 管理者 管理人 管理員 運営 公式
退会したプレイヤー 退会済み 退会したユーザー 削除されたプレイヤー 削除されたユーザー 削除済み
"""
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

_EDGE = f"[{GAP}{SEAM}]"


def _any_of(words: str, between: str) -> str:
    spelt = (re.sub(_EDGE, "", reading(word)) for word in words.split())
    return f"(?:{'|'.join(f'{between}*'.join(letters) for letters in spelt)})"


_TRIMMED = f"{_any_of(_TRIMMINGS, SEAM)}*"


def _posing(alone: str) -> re.Pattern[str]:
    ways = (
        _any_of(_ANYWHERE, SEAM),
        _EDGE + _any_of(_AT_AN_EDGE, SEAM),
        _any_of(_AT_AN_EDGE, SEAM) + _EDGE,
        # Spread over several words it must fill them, or "Vlad Minsky" would hold one.
        _EDGE + _TRIMMED + _any_of(_ANYWHERE + alone, _EDGE) + _TRIMMED + _EDGE,
    )
    return re.compile("|".join(ways))


_AS_SITE, _AS_SITE_OR_GUEST = _posing(_ALONE), _posing(_ALONE + _GUEST)


def poses_as_site(name: str) -> bool:
    return _AS_SITE.search(reading(name)) is not None


def is_reserved(name: str) -> bool:
    """Nor may an account pass for a guest."""
    return _AS_SITE_OR_GUEST.search(reading(name)) is not None
