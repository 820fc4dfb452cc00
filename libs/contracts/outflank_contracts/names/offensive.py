"""Names that offend, by glin-profanity's list for each language of the site.

The lists are made for prose. Names run their words together, and many hold a listed word by
chance, so this decides where in a name each word counts.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from outflank_contracts.names.lookalikes import GAP, SEAM, StandIns, reading

_LANGUAGES = ("english", "japanese")

# Listed, but also people's names or everyday words.
_HARMLESS = """
3p bs mf sm s&m xx xxx bareback bastardo bastinado bigblack butt coon coons cornhole cumming dick
domination escort fingering girlon guro hardcore hoe hooker hotcarl jellydonut kike kinky lolita
mrhands negro pegging poof poon quim santorum scat semen sexy shota shrimping skeet snatch
snowballing spunk suck sucks swinger taintedlove tastemy tiedup tightwhite twinkie tushy undressing
いたずら ウェブカメラ エクスタシー エスコート カント グロ しばり スウィンガー スラット スリット
ディック なめ ハードコア ファンタジー フィスト フック ぽっちゃり ラティーナ ラバー ローター デブ
ゲイの男性 ユダヤ人 レズビアン 支配 女王様 女子高生 女装 人種 挿入 脱衣 縛り 噴出 平手打ち 毛深い
誘惑 幼児 両性 両刀 卍 裸
"""
# Slurs and abuse that the lists lack.
_UNLISTED = """
arse chink fag gook kkk nazi pedo paedo piss wanker siegheil killyourself
bellend biatch douchebag fagot kunt scumbag skank
死ね 殺す 気違い キチガイ ガイジ ナチス ヒトラー ちんぽ ちんちん うんこ クソ野郎 レイパー ザーメン
"""
# These count in the middle of a word too, and with their letters drawn out.
_ANYWHERE = """
fuck cunt nigger nigga faggot bitch whore hitler
ちんこ まんこ おっぱい セックス ファック オナニー 死ね
"""
# The ordinary words that hold one of those, or read like a listed word.
_INNOCENT = """
scunthorpe snigger niggard whitler whittler therapist uranus
パチンコ ぱちんこ ガチンコ がちんこ エセックス サセックス ミドルセックス ユニセックス ファックス
ベニス ピッチ ニカ ニーガ
"""
# What makes one word of an insult, as in "bigtits" and "shitlord".
_BEFORE = "x big my your ur the mr dumb fat suck eat lick kiss dog horse pig bat smart"
_AFTER = """
s z x head face hole lord bag boy girl king master lover lick licker suck sucker eater star
wipe clown stain shot wad weed plug storm off
"""
# These take a verb's endings. Others can't, or "Cocker" and "spicy" would offend.
_VERBS = "shit piss wank slut jizz fuk fuq fck phuck"
# Harmless alone, but not in such a word.
_IN_COMPOUNDS = "dick butt"

# From this many letters, no ordinary word holds a listed one by chance. One with kanji needs two.
_LONG_IN_LATIN, _LONG_IN_KANA = 8, 5
# A shorter word can be made of a name and an initial, as "Ana L." is.
_SHORTEST_SPREAD = 5

# A name is read in each of these ways. Reading every i as l would mistake too many real names.
_PLAIN = StandIns("1!|034@5$7", "iiioeaasst")
_WAYS = (_PLAIN, StandIns("I1|034@5$7", "llloeaasst"), StandIns("lv1!|034@5$7", "iuiiioeaasst"))

_EDGE = re.compile(f"[{GAP}{SEAM}]")
_NUMBER = re.compile(r"(?<![^\s#(])\d+(?![^\s)])")


class _Lists(NamedTuple):
    words: frozenset[str]
    long_words: tuple[str, ...]
    anywhere: re.Pattern[str]
    innocent: re.Pattern[str]
    compound: re.Pattern[str]


def offends(name: str) -> bool:
    lists = _lists()
    name = lists.innocent.sub("_", _NUMBER.sub(GAP, unicodedata.normalize("NFKC", name)))
    return any(_holds_one(each, lists) for each in {reading(name, way) for way in _WAYS})


def _holds_one(read: str, lists: _Lists) -> bool:
    joined = read.replace(SEAM, "")
    if lists.anywhere.search(joined) or any(word in joined for word in lists.long_words):
        return True
    return any(_is_one(run, is_one_word, lists) for run, is_one_word in _runs(read))


def _is_one(run: str, is_one_word: bool, lists: _Lists) -> bool:
    if lists.anywhere.fullmatch(run):
        return True
    if is_one_word:
        return run in lists.words or lists.compound.fullmatch(run) is not None
    return run in lists.words and (len(run) >= _SHORTEST_SPREAD or not run.isascii())


def _runs(read: str) -> Iterator[tuple[str, bool]]:
    """The letters between any two edges, and whether they are one word, perhaps spelt out."""
    edges = [each.start() for each in _EDGE.finditer(read)]
    for place, start in enumerate(edges):
        for end in edges[place + 1 :]:
            if words := read[start:end].replace(SEAM, "").split():
                yield "".join(words), len(words) == 1 or max(map(len, words)) == 1


@cache
def _lists() -> _Lists:
    harmless = set(_spelt(_HARMLESS.split()))
    words = frozenset(_spelt([*_listed(), *_UNLISTED.split()])) - harmless - {""}
    drawn_out = ("".join(f"{letter}+" for letter in word) for word in _spelt(_ANYWHERE.split()))
    before, after, stems, verbs = (
        "|".join(each.split()) for each in (_BEFORE, _AFTER, _IN_COMPOUNDS, _VERBS)
    )
    short = "|".join(word for word in words if word.isascii() and not _is_long(word))
    return _Lists(
        words=words,
        long_words=tuple(filter(_is_long, words)),
        anywhere=re.compile("|".join(drawn_out)),
        innocent=re.compile(
            "|".join(f"{it}|{it.title()}|{it.upper()}" for it in _INNOCENT.split())
        ),
        compound=re.compile(
            f"(?:{before})*(?:{short}|(?:{verbs})[tk]?(?:ed|er|ing?|y))(?:{after})*"
            f"|(?:{before})+(?:{stems})(?:{after})*|(?:{stems})(?!.$)(?:{after})+"
        ),
    )


def _listed() -> Iterator[str]:
    # Read as files, since importing the package would load its scanners and every language.
    package = distribution("glin-profanity")
    for language in _LANGUAGES:
        file = package.locate_file(f"glin_profanity/data/dictionaries/{language}.json")
        yield from json.loads(Path(str(file)).read_bytes())["words"]


def _spelt(words: list[str]) -> Iterator[str]:
    return (_EDGE.sub("", reading(_NUMBER.sub(GAP, word), _PLAIN)) for word in words)


def _is_long(word: str) -> bool:
    if word.isascii():
        return len(word) >= _LONG_IN_LATIN
    letters = [unicodedata.name(each) for each in word if each.isalpha()]
    has_kanji = any(each.startswith("CJK") for each in letters)
    return len(letters) >= (2 if has_kanji else _LONG_IN_KANA)
