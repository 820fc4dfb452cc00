"""What holds on every page: it fits, it is accessible, and it is light."""

import pytest
from playwright.sync_api import expect

from tests.support.api import play, rewards, start_ranked
from tests.support.data import EDGE_GAMES, ROOT

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
SCREENS = [(320, 568), (390, 844), (568, 320), (844, 390), (820, 1180), (1024, 768), (1440, 900)]


def test_board_timer_and_controls_fit_every_screen(visitor, site):
    tab, rival = visitor(), site.player().sign_up(f"{'W' * 22} 1")
    tab.player().sign_up(f"{'W' * 22} 2")
    me, room = tab.host(rival, turn_seconds=120)
    play(room, [me, rival], "f5f6")
    expect(tab.moves).to_have_count(2)
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        for part in (tab.page.get_by_role("grid"), tab.timer, tab.status, tab.button("Room")):
            expect(part).to_be_in_viewport(ratio=1)
        page_size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert tab.page.evaluate(page_size) == [width, height]


def expect_accessible(ready):
    expect(ready).to_be_visible()
    found = ready.page.evaluate("axe.run({ preload: false })")["violations"]
    assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == []


@pytest.mark.parametrize(("theme", "width"), [("light", 320), ("dark", 1280)])
def test_the_pages_of_an_account_fit_and_are_accessible(visitor, site, theme, width):
    tab = visitor(color_scheme=theme, viewport={"width": width, "height": 568})
    page, me = tab.page, tab.player().sign_up(f"{'W' * 18} {theme}")
    page.add_init_script(path=AXE)
    room, *pair = start_ranked(me, site.player().sign_up())
    rewards(me, play(room, pair, EDGE_GAMES["shortest"]["moves"]))
    for path, ready in {
        f"/r/{room['id']}": ".earned dl",
        f"/g/{room['game']['id']}": ".moves",
        f"/p/{me.id}": ".history",
        "/leaderboards": ".standings table",
        "/rewards": ".tiles",
        "/equipment": ".picker",
        "/account": ".part >> nth=2",
    }.items():
        page.goto(path)
        expect_accessible(page.locator(ready))
        assert page.evaluate("document.documentElement.scrollWidth") == width, path
    tab.press("Make a token")
    expect_accessible(tab.dialog)
    page.goto("/ranked")
    expect_accessible(tab.button("Play the computer (unrated)"))
    assert tab.cancel_search() == {"waiting": None, "room": None}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(visitor, site, theme):
    tab, rival = visitor(color_scheme=theme), site.player()
    page, me = tab.page, tab.player()
    page.add_init_script(path=AXE)
    room = me.create(listed=True, colours="fixed", turn_seconds=120)
    page.goto("/")
    expect_accessible(page.get_by_role("region", name="Back to your game"))
    page.get_by_role("button", name="Play the computer").click()
    expect_accessible(tab.dialog)
    rival.do(room, "join")
    expect_accessible(tab.open(room).button("Start the game"))
    moves = EDGE_GAMES["shortest"]["moves"]
    room = play(me.do(room, "start"), [me, rival], moves[:-2])
    expect_accessible(tab.dots.first)
    tab.press("Room")
    expect_accessible(tab.dialog)
    tab.confirm("Close")
    tab.play(moves[-2:])
    expect_accessible(tab.result)
    page.goto("/nowhere")
    expect_accessible(page.get_by_role("heading"))


def test_a_first_game_costs_under_100_kb_all_from_this_site(visitor, site):
    tab, requests = visitor(), []
    room = tab.player().create("local")
    tab.page.on("requestfinished", lambda request: requests.append(request))
    tab.open(room).page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(site.url) for request in requests)
    assert 20_000 < sum(request.sizes()["responseBodySize"] for request in requests) < 100_000


def test_the_theme_and_the_mute_are_remembered(visitor):
    tab = visitor(color_scheme="light")
    tab.page.goto("/")
    tab.press("Dark theme")
    tab.press("Sound")
    tab.page.reload()
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(tab.button("Sound")).to_have_attribute("aria-pressed", "false")
