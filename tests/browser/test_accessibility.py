"""axe-core's verdict on each page and state: light on a small phone, and dark on a desktop."""

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.support.api import PASSWORD, play, rewards, start_game, start_ranked
from tests.support.data import EDGE_GAMES

SHORTEST = EDGE_GAMES["shortest"]["moves"]


@pytest.fixture
def tab(visitor, link):
    tab = visitor(link.url, network_fails=True, refusals=True)
    tab.page.add_init_script(path=axe.AXE)
    return tab


def expect_accessible(ready):
    page = ready.page
    for theme, width in [("light", 320), ("dark", 1280)]:
        page.set_viewport_size({"width": width, "height": 720})
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        axe.expect_accessible(ready)
        assert page.evaluate("document.documentElement.scrollWidth") == width


def expect_accessible_dialog(tab, opener):
    opener.click()
    expect_accessible(tab.dialog)
    tab.confirm("Close")


def expect_accessible_pages(page, ready_by_path):
    for path, ready in ready_by_path.items():
        page.goto(path)
        expect_accessible(page.locator(ready).first)


def test_the_home_page_and_its_dialogs_are_accessible(tab):
    page, me = tab.page, tab.player()
    me.create("computer")
    me.create(listed=True)
    page.goto("/")
    expect_accessible(page.get_by_role("region", name="Back to your game"))
    for opener in ("Play the computer", "Two on one screen", "Menu", "Sign in"):
        expect_accessible_dialog(tab, page.get_by_role("button", name=opener))
    tab.press("Sign up")
    tab.submit("Create account", {"Name": "Axe", "Password": "short"})
    expect_accessible(page.locator(".form-problem"))
    tab.submit("Create account", {"Password": PASSWORD})
    expect_accessible(tab.field("Recovery code"))


def test_a_room_is_accessible_from_its_lobby_to_the_result(tab, site, link):
    me, rival = tab.player(), site.player().sign_up(f"{'W' * 20} axe")
    expect_accessible(tab.open(rival.create(player_limit=4)).button("Take a seat"))
    room = me.create(colours="fixed", turn_seconds=120)
    rival.do(room, "join")
    expect_accessible(tab.open(room).button("Start the game"))
    room = play(me.do(room, "start"), [me, rival], SHORTEST[:-2])
    rival.do(room, "undo")
    expect_accessible(tab.button("Allow"))
    tab.press("Decline")
    for opener in ("Room", "Chat", "Resign"):
        expect_accessible_dialog(tab, tab.button(opener))
    link.cut()
    expect_accessible(tab.trouble)
    link.mend()
    tab.play(SHORTEST[-2:])
    expect_accessible(tab.result.get_by_text("First Flip"))
    tab.press("See the board")
    expect_accessible(tab.button("Rematch"))
    expect_accessible(tab.open(start_game(site.player(), rival)).status)


def test_the_pages_of_an_account_are_accessible(tab, site):
    me = tab.player().sign_up(f"{'M' * 20} axe")
    room, *pair = start_ranked(me, site.player().sign_up())
    rewards(me, play(room, pair, SHORTEST))
    pages = {
        f"/r/{room['id']}": ".earned dl",
        f"/p/{me.id}": ".history",
        "/leaderboards": ".standings table",
        "/rewards": ".tiles",
        "/equipment": ".picker",
        "/account": ".part >> nth=2",
    }
    expect_accessible_pages(tab.page, pages)
    expect_accessible_dialog(tab, tab.button("Make a token"))
    tab.page.goto("/seek")
    expect_accessible(tab.searching)
    tab.cancel_search()


def test_empty_missing_loading_and_failed_pages_are_accessible(tab):
    page, me = tab.page, tab.player()
    pages = {
        f"/p/{me.id}": ".empty-square >> nth=1",
        "/leaderboards?board=wins_expert": ".unplaced",
        "/account": ".part",
        "/drills": ".empty-square",
        "/insights": ".empty-square",
        "/seek": ".notice h1",
        "/nowhere": ".notice h1",
        "/r/expired": ".notice h1",
    }
    expect_accessible_pages(page, pages)
    page.route("**/progression", lambda request: None)
    expect_accessible_pages(page, {"/rewards": ".loading"})
    page.route("**/api/**", lambda request: request.abort())
    failed = {"/": ".no-rooms strong", "/rewards": ".notice h1", "/leaderboards": ".empty button"}
    expect_accessible_pages(page, failed)
