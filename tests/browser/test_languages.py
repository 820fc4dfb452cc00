import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ok, play, rewards, start_game
from tests.support.data import EDGE_GAMES
from tests.support.waiting import until
from tests.system.test_learning import reviewed

# Names of the site, of formats and of keys, which Japanese writes in these letters too.
BORROWED = re.compile(r"Outflank|Othello|English|Enter|Shift|WTHOR|JSON")
WORDS = """[document.title, document.body.innerText,
    ...[...document.querySelectorAll("[aria-label], [title]")].map(it => it.ariaLabel ?? it.title),
].join(" ")"""


@pytest.mark.parametrize(("locale", "language"), [("ja-JP", "ja"), ("de-DE", "en")])
def test_the_site_follows_the_browsers_language_and_fetches_no_other(visitor, locale, language):
    page, fetched = visitor(locale=locale).page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    friend = {"ja": "友だちと対局", "en": "Play a friend"}[language]
    expect(page.get_by_role("button", name=friend)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert re.findall(r"/assets/(en|ja)-", " ".join(fetched)) == [language]


def test_a_chosen_language_is_remembered(visitor):
    page = visitor(locale="en-GB").page
    page.goto("/")
    page.get_by_role("combobox", name="Language").first.select_option("ja")
    expect(page).to_have_title(re.compile("リバーシ"))
    page.goto("/nowhere")
    expect(page.get_by_role("heading", name="このマスには何もありません")).to_be_visible()


def test_no_english_is_left_on_a_japanese_page(visitor, site):
    tab = visitor(locale="ja-JP")
    me, rival = tab.player().sign_up("石田 はじめ"), site.player().sign_up("白川 ゆき")
    room = me.create(colours="fixed", turn_seconds=None)
    rival.do(room, "join")
    room = play(me.do(room, "start"), [me, rival], EDGE_GAMES["shortest"]["moves"])
    rewards(me, room)
    reviewed(me, room["game"]["id"])
    pages = [f"/r/{room['id']}", f"/g/{room['game']['id']}", f"/p/{me.id}", "/r/gone", "/account"]
    drill = ok(me.http.post("/me/drills", json={"moves": ["f5", "d6"], "colour": "black"}))
    study = ["/analysis", "/explorer", "/puzzles", "/drills", f"/drills/{drill['id']}", "/insights"]
    for path in [*pages, *study, "/rewards", "/equipment", "/how-to-play"]:
        tab.page.goto(path, wait_until="networkidle")
        expect(tab.page.get_by_role("heading", level=1)).to_be_attached()
        words = tab.page.evaluate(WORDS)
        assert re.findall(r"[A-Za-z]{4,}", BORROWED.sub("", words)) == [], path


def test_the_explorer_names_guests_in_japanese(visitor, site):
    tab = visitor(locale="ja-JP")
    me, rival = tab.player(), site.player()
    rewards(me, rival.do(play(start_game(me, rival), [me, rival], "f5f4e3"), "resign"))
    until(lambda: me.fetch("/explorer", source="mine")["games"])
    tab.page.goto("/explorer?moves=f5f4")
    names = tab.page.locator(".samples li").first.locator("bdi")
    expect(names).to_have_text([re.compile("^[^A-Za-z]{3,}$")] * 2)


def test_a_refusal_is_worded_in_japanese(visitor, site):
    tab = visitor(locale="ja-JP", refusals=True)
    taken = site.player().sign_up().name
    tab.page.goto("/")
    tab.press("登録")
    tab.submit("アカウントを作成", {"名前": taken, "パスワード": "long enough"})
    expect(tab.dialog).to_contain_text("その名前はすでに使われています。")
    tab.submit("アカウントを作成", {"名前": "へんな変態"})
    expect(tab.dialog).to_contain_text("不適切な言葉が含まれています。")
