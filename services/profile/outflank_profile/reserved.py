"""Names that pose as the site, its staff, the computer, a guest or a deleted player.

Each language of the site has its words here.
"""

import re

from outflank_profile.lookalikes import GAP, SEAM, reading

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
admin mod mods staff support official operator system sysop guest
スタッフ サポート オフィシャル オペレーター システム ゲスト あなた
"""
# What makes a title of one of those even without a space, as in "modteam".
_TRIMMINGS = "x the real site game head chief lead team tech bot"

_EDGE = f"[{GAP}{SEAM}]"


def _any_of(words: str, between: str) -> str:
    spelt = (re.sub(_EDGE, "", reading(word)) for word in words.split())
    return f"(?:{'|'.join(f'{between}*'.join(letters) for letters in spelt)})"


_TRIMMED = f"{_any_of(_TRIMMINGS, SEAM)}*"
_POSING = re.compile(
    "|".join(
        (
            _any_of(_ANYWHERE, SEAM),
            _EDGE + _any_of(_AT_AN_EDGE, SEAM),
            _any_of(_AT_AN_EDGE, SEAM) + _EDGE,
            # Spread over several words it must fill them, or "Vlad Minsky" would hold one.
            _EDGE + _TRIMMED + _any_of(_ANYWHERE + _ALONE, _EDGE) + _TRIMMED + _EDGE,
        )
    )
)


def is_reserved(name: str) -> bool:
    return _POSING.search(reading(name)) is not None
