# ruff: noqa: RUF001
from functools import partial

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from outflank_contracts import names, pools
from outflank_contracts.refusal import Refused

OFFENSIVE = {
    "plain": "Fuck, Asshole, Nazi, white power, 変態, レイプ, 死ね",
    "inside": "xXfuckerXx, BigAss, bigtits, shitlord, dickhead, Wanker99, TheRapist, 私は変態です",
    "digits and signs": "Sh1t, $hit, a55, n1gg3r, B!tch, s1ut, shlt, cvnt, fuuuuck",
    "spacing": "f u c k, S.H.I.T, fu-ck, ass_hole, ま ん こ, ネオ・ナチ",
    "width": "Ｆｕｃｋ, ｾｯｸｽ, 𝐬𝐡𝐢𝐭",
    "other alphabets": "fuсk, ѕhіt, ΝΑΖΙ, whοre, Fück",
    "kana": "せっくす, チンコ, きちがい, 口リータ変態, ちンこ",
}
ORDINARY = """Scunthorpe, Dickson, Dick Smith, Yamashita, Matsushita, Shitara, Shota, Cassandra,
    Badminton club, Hancock, Cocker, Essex, Sussex, Analyst, Ana L., Anais, Therapist, Uranus,
    Classic, Titus, Nazir, Niger, Fukuda, Fukuoka, Pompeii, Spicy, Butter, Room 455, 717, Grape,
    パチンコ, エセックス, ベニス, ピッチ, カントリー, イブラヒモビッチ, アナログ, ファンタジー,
    グローバル, 山下, 支配人, ホモサピエンス"""

of_event = partial(names.of_event, shortest=1, longest=60)


def listed(text):
    return [each.strip() for each in text.split(",")]


def code_for(check, name):
    with pytest.raises(Refused) as caught:
        check(name)
    return caught.value.code


@pytest.mark.parametrize("name", listed(",".join(OFFENSIVE.values())))
def test_an_offensive_name_is_refused_for_an_account_an_entrant_and_an_event(name):
    for check in (names.clean, names.of_entrant, of_event):
        assert code_for(check, name) == "offensive_name"


@pytest.mark.parametrize("name", listed(ORDINARY))
def test_an_ordinary_name_that_happens_to_hold_such_a_word_is_allowed(name):
    assert names.clean(name) == name


@given(st.text("0123456789abcdef", min_size=6, max_size=16))
@example("a55123")
@example("57aff0")
def test_a_serial_number_spells_nothing(serial):
    assert names.clean(f"Player {serial}") == f"Player {serial}"


@pytest.mark.parametrize(
    "name",
    listed("Outflank Open, Аdmin cup, Staff Arena, Official, Computer, 運営の大会, 公式大会"),
)
def test_an_event_cannot_pose_as_the_sites(name):
    assert code_for(of_event, name) == "name_taken"


def test_an_event_may_be_about_computers_or_for_staff_and_the_sites_arenas_pass():
    arenas = [f"{pool.title()} Arena" for pool in pools.POOLS]
    for name in ("Computer Science club night", "Acme staff cup", "東京公式戦", *arenas):
        assert of_event(name) == name
