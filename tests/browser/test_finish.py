"""What holds on every page: it fits, it behaves as a page should, and it is light."""

import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD, play, rewards, start_game, start_ranked
from tests.support.data import EDGE_GAMES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SCREENS = [(320, 568), (390, 844), (568, 320), (844, 390), (820, 1180), (1024, 768), (1440, 900)]


def test_board_timer_and_controls_fit_every_screen(visitor, site):
    tab, rival = visitor(), site.player().sign_up(f"{'W' * 22} 1")
    tab.player().sign_up(f"{'W' * 22} 2")
    me, room = tab.host(rival, turn_seconds=120)
    play(room, [me, rival], "f5f6d3")
    expect(tab.status).to_contain_text(f"{rival.name} to move")
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        for part in (tab.page.get_by_role("grid"), tab.timer, tab.status, tab.button("Room")):
            expect(part).to_be_in_viewport(ratio=1)
        assert tab.status.get_by_role("heading").evaluate("h => h.scrollWidth <= h.clientWidth")
        page_size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert tab.page.evaluate(page_size) == [width, height]


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_the_result_shows_all_that_was_earned_and_covers_nothing(visitor, site, locale):
    tab = visitor(locale=locale)
    page, card = tab.page, tab.page.locator(".outcome")
    pair = [site.player().sign_up(f"{'W' * 16} {locale} {n}") for n in (1, 2)]
    room, winner, _ = start_ranked(*pair)
    play(room, pair, EDGE_GAMES["five_passes"]["moves"])
    page.request.post("/api/v1/sign-in", data={"name": winner.name, "password": PASSWORD})
    tab.open(room)
    expect(card.locator(".chip")).to_have_count(9)
    kept_clear = [page.get_by_role("grid"), page.locator(".score-bar")]
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for part in (*kept_clear, *card.locator("h2, dd, .chip, .button").all()):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert [part for part in kept_clear if overlap(card, part)] == [], (width, height)


@pytest.mark.parametrize(("moves", "unlocks"), [(4, 0), (14, 5)])
def test_a_result_with_four_buttons_has_even_rows_and_fits(visitor, site, moves, unlocks):
    tab = visitor()
    me, rival = tab.player().sign_up(), site.player().sign_up()
    room, *_ = start_ranked(me, rival, pool="xot")
    for _ in range(moves):
        mover = me if room["game"]["active_player"] == me.id else rival
        room = mover.move(room, room["game"]["legal"][-1])
    rewards(me, rival.do(room, "resign"))
    tab.open(room)
    expect(tab.result.locator("dl")).to_be_visible()
    expect(tab.result.locator(".chip")).to_have_count(unlocks)
    buttons = tab.result.locator(".button:visible")
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        rows = [3] * 3 if unlocks and height <= 620 else [2] * 4
        expect(buttons).to_have_count(len(rows))
        for part in (*buttons.all(), tab.link("Review")):
            expect(part).to_be_in_viewport(ratio=0.99)
        tops = buttons.evaluate_all("all => all.map(it => it.getBoundingClientRect().top)")
        assert [tops.count(top) for top in tops] == rows, (width, height)


def test_a_name_of_twelve_wide_letters_is_whole_on_every_screen(visitor, site):
    tab = visitor(locale="ja-JP")
    # Each is about as wide as a kana, for which this machine may have no font.
    tab.host(site.player().sign_up("MMMMMM MMMMMM"), turn_seconds=120)
    name = tab.page.locator(".side.white bdi")
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        cut = name.evaluate(
            "it => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
        )
        # Letters may stand a little taller than their line.
        assert (cut[0], cut[1] < 5) == (0, True), (width, height)


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_no_page_scrolls_sideways_with_text_at_twice_its_size(visitor, site, locale):
    tab = visitor(locale=locale, viewport={"width": 320, "height": 568})
    page, me, rival = tab.page, tab.player().sign_up(f"{'W' * 16} {locale} 3"), site.player()
    ended = play(start_game(me, rival), [me, rival], EDGE_GAMES["shortest"]["moves"])
    rewards(me, ended)
    ready_by_path = {
        f"/r/{ended['id']}": ".chip",
        f"/g/{ended['game']['id']}": ".overview",
        f"/p/{me.id}": ".history",
        "/how-to-play": ".lesson",
        "/analysis?moves=f5d6": ".best-lines",
        "/puzzles": ".teaser",
        "/puzzles/1": ".comment",
        "/explorer": ".explorer table",
        "/drills": ".empty-square",
        "/insights": ".empty-square",
        "/rewards": ".tiles",
        "/nowhere": ".notice",
        f"/r/{me.create()['id']}": ".invite",
        "/": ".room-card",
        "/leaderboards?board=experience": ".standings table",
        "/equipment": ".picker",
        "/account": ".account-row",
    }
    for path, ready in ready_by_path.items():
        page.goto(path)
        expect(page.locator(ready).first).to_be_visible()
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path


def test_a_finished_games_link_can_be_copied_and_shared(visitor, site):
    tab = visitor(permissions=["clipboard-read", "clipboard-write"])
    page, me, rival = tab.page, tab.player(), site.player()
    page.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    room = play(start_game(me, rival), [me, rival], EDGE_GAMES["shortest"]["moves"])
    rewards(me, room)
    link = f"{site.url}/g/{room['game']['id']}"
    tab.open(room).press("Share")
    tab.confirm("Copy link")
    expect(tab.toast.last).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()") == link
    page.goto(f"{link}?at=3")
    tab.press("Share")
    tab.confirm("Send to…")
    assert page.evaluate("window.shared") == f"{link}?at=3"


def test_turning_a_phone_in_mid_game_keeps_everything_in_reach(visitor, site):
    tab, rival = visitor(**PHONE), site.player()
    _, room = tab.host(rival, turn_seconds=120)
    for (width, height), mine, reply in [((390, 844), "f5", "f6"), ((844, 390), "d3", "g5")]:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.square(mine).and_(tab.dots).tap()
        rival.move(rival.wait(room, lambda now: len(now["game"]["moves"]) % 2), reply)
        for part in (tab.page.get_by_role("grid"), tab.timer, tab.button("Resign")):
            expect(part).to_be_in_viewport(ratio=1)
        expect(tab.moves.filter(has_text=reply)).to_be_in_viewport()
    tab.button("Resign").tap()
    tab.page.set_viewport_size(PHONE["viewport"])
    expect(tab.button("Keep playing")).to_be_in_viewport(ratio=1)


def test_messages_leave_the_header_the_board_and_the_controls_clear(visitor, site, link):
    tab = visitor(link.url, network_fails=True)
    tab.page.clock.install()
    tab.host(site.player(), turn_seconds=120)
    link.cut()
    expect(tab.trouble).to_be_visible()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000") + 60)  # or the toast would go
    tab.square("a1").click()
    parts = [tab.header, tab.page.get_by_role("grid"), tab.timer, tab.button("Room")]
    for width, height in SCREENS:
        tab.page.set_viewport_size({"width": width, "height": height})
        for message in (tab.toast, tab.trouble):
            expect(message).to_be_in_viewport(ratio=1)
            assert [part for part in parts if overlap(message, part)] == [], (width, height)


def overlap(*parts):
    one, other = (part.bounding_box() for part in parts)
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in [("x", "width"), ("y", "height")]
    )


def test_back_closes_the_dialog_on_top_and_then_leaves_the_page(visitor, site):
    tab = visitor()
    page, dialogs = tab.page, tab.page.locator("dialog[open]")
    room = start_game(tab.player(), site.player())
    page.goto("/rewards")
    tab.open(room).press("Room")
    tab.press("Leave")
    for still_open in (1, 0):
        page.wait_for_function("() => history.state.above")
        page.go_back()
        expect(dialogs).to_have_count(still_open)
    expect(page).to_have_url(f"/r/{room['id']}")

    tab.press("Chat")
    tab.confirm("Close")
    tab.menu().get_by_role("link", name="Equipment").click()
    expect(page).to_have_url("/equipment")
    page.go_back()
    expect(tab.status).to_be_visible()
    page.go_back()
    expect(page).to_have_url("/rewards")


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_a_first_game_costs_under_100_kb_all_from_this_site(visitor, site, locale):
    tab, requests = visitor(locale=locale), []
    room = tab.player().create("local")
    tab.page.on("requestfinished", lambda request: requests.append(request))
    tab.open(room).page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(site.url) for request in requests)
    sizes = [request.sizes()["responseBodySize"] for request in requests]
    assert 20_000 < sum(size for size in sizes if size > 0) < 100_000  # a cached one is negative


def test_the_theme_and_the_mute_are_remembered(visitor):
    tab = visitor(color_scheme="light")
    tab.page.goto("/")
    tab.press("Dark theme")
    tab.press("Sound")
    tab.page.reload()
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(tab.button("Sound")).to_have_attribute("aria-pressed", "false")
