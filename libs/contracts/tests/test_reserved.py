# ruff: noqa: RUF001
import re

import pytest

from outflank_contracts import names
from outflank_contracts.refusal import Refused
from tests.support.data import ROOT

POSING = {
    "staff": "Moderator, Administrator, Admins, Mod, Staff, Support Team, Official, 管理者, 運営",
    "labels": "Guest 12, Deleted user, 削除されたプレイヤー, コンピュータ, ゲストさん, スタッフ",
    "inside": "Outflank Admin, xXoutflankXx, siteadmin, adminbob, admin42, GMStaff, modteam",
    "words that touch": "ModAnn, AnnTheMod, staff7, realsupport",
    "inside, in Japanese": "運営チーム, 公式アウトフランク, 私は管理人です, 強いコンピューター2",
    "spacing": "A d m i n, Ad-min, out flank, M.O.D, Deleted_Player, 管 理 者, コン・ピューター",
    "width": "Ａｄｍｉｎ, ｺﾝﾋﾟｭｰﾀｰ, 𝐌𝐨𝐝𝐞𝐫𝐚𝐭𝐨𝐫, ⓐⓓⓜⓘⓝ, ᴀᴅᴍɪɴ, 🅰🅳🅼🅸🅽 1",
    "other alphabets": "Аdmin, аdміn, МОDЕRАТОR, Οutflank, Cοmputer, ΑDΜΙΝ, Ѕtaff",
    "digits and signs": "Adm1n, 0utflank, OutfIank, Adrnin, M0d3rat0r, @dmin, $taff, Adm!n, Admin!",
    "accents": "Ädmín, Mødérator, Outfłank, a\u0336d\u0336min",
    "kana": "こんぴゅーたー, コンピユ一夕一, コソピューター, ゲス卜, コンビューター, もでれーたー",
}
ORDINARY = """Badminton, Badminton Ace, BADMINTON, Modesto, Padmini, Vlad Minsky, Modern Art,
    Model T, Nimrod, Mahmod, Moderato, Staffan, Stafford, Flagstaff, Gustaff, Supporter, Ecosystem,
    Guesthouse, Unofficial, Scout Flank, Flank, Tom Odd, Cooperator, Corner Bot, Player 1, Arnod,
    バドミントン, スタッフォード, ストロンゲスト, 理恵, 運命, 公子, ピューマ, Мода, Ярослав, 42"""


def listed(text):
    return [each.strip() for each in text.split(",")]


def labels():
    """What the site calls itself, the computer, a guest and a deleted player, in each language."""
    places = {
        "site": r'site: \{\s+name: "(.+)"',
        "play": r'\bcomputer: "(.+)"',
        "accounts": r'player: \{[^;]*?guest: "(.+)"[^;]*?deleted: "(.+)"',
    }
    for language in (ROOT / "web/src/text").glob("*/accounts.ts"):
        for file, pattern in places.items():
            yield from re.search(pattern, language.with_stem(file).read_text("utf-8")).groups()


@pytest.mark.parametrize("name", [*listed(",".join(POSING.values())), *sorted(labels())])
def test_a_name_that_could_pass_for_the_site_or_its_staff_is_refused(name):
    with pytest.raises(Refused, match="could pass for"):
        names.clean(name)


@pytest.mark.parametrize("name", listed(ORDINARY))
def test_an_ordinary_name_that_happens_to_hold_such_a_word_is_allowed(name):
    assert names.clean(name) == name
