"""Finding a stranger from the home page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.waiting import until

IN_A_ROOM = re.compile("/r/")


def tile(tab, name):
    return tab.page.get_by_role("region", name="Quick pairing").get_by_text(name, exact=True)


def test_two_new_visitors_meet_with_one_tap_each(visitor, phone):
    first, second = visitor(), phone()
    for tab in (first, second):
        tab.page.goto("/")
    tile(first, "Blitz").click()
    expect(first.searching).to_be_visible()
    expect(second.page.get_by_role("link", name="Blitz")).to_contain_text("1 waiting")
    expect_finished(tile(second, "Blitz"))
    tile(second, "Blitz").click()
    for tab in (first, second):
        expect(tab.page.locator(".clock")).to_have_text(["5:00", "5:00"])
    assert first.page.url == second.page.url
    first.page.go_back()
    expect(tile(first, "Blitz")).to_be_visible()


def test_the_search_goes_on_during_a_game_against_the_computer(visitor, site):
    tab, rival = visitor(), site.player()
    tab.page.goto("/")
    tile(tab, "XOT").click()
    tab.press("The computer")
    tab.confirm("Start the game")
    expect(tab.page).to_have_url(IN_A_ROOM)
    expect(tab.button("Stop looking")).to_be_visible()
    room = until(lambda: rival.seek(pool="xot", rated=False)["room"])
    expect(tab.page).to_have_url(f"{site.url}/r/{room['id']}")
    tab.expect_board(room)
    expect(tab.button("Stop looking")).to_have_count(0)

    tab.page.go_back()
    expect(tab.link("Your live game")).to_have_attribute("href", f"/r/{room['id']}")
    rival.do(room, "resign")
    expect(tab.link("Your live game")).to_have_count(0)


@pytest.mark.parametrize("path", ["/seek", "/puzzles"])
def test_a_search_goes_on_after_a_reload(visitor, site, path):
    tab, rival = visitor(), site.player()
    tab.page.goto("/seek?pool=rapid&casual")
    sign = tab.searching
    if path == "/puzzles":
        tab.page.get_by_role("main").get_by_role("link", name="Puzzles").click()
        sign = tab.button("Stop looking")
    for _ in range(2):
        expect(sign).to_be_visible()
        tab.page.reload()
    expect(sign).to_be_visible()
    if path == "/puzzles":  # once the game has begun, the server would refuse this part
        expect(tab.link("Play a game")).to_be_visible()
    room = until(lambda: rival.seek(pool="rapid", rated=False)["room"])
    expect(tab.page).to_have_url(f"{site.url}/r/{room['id']}")

    rival.do(room, "resign")
    tab.page.reload()
    expect(tab.result).to_be_visible()
    expect(tab.button("Stop looking")).to_have_count(0)


def test_nothing_but_a_reload_brings_a_search_back(visitor):
    tab = visitor()
    me, address = tab.player(), "/seek?pool=rapid&casual"

    def expect_no_search(page):
        expect(page.get_by_role("button", name="Playing as")).to_be_visible()
        expect(page.get_by_role("heading", name="Puzzles", exact=True)).to_be_visible()
        expect(page.get_by_role("button", name="Stop looking")).to_have_count(0)

    tab.page.goto(address)
    expect(tab.searching).to_be_visible()
    with tab.page.expect_popup() as opened:  # it gets a copy of this tab's storage
        tab.page.evaluate("void open('/puzzles')")
    expect_no_search(opened.value)
    opened.value.reload()
    expect_no_search(opened.value)

    tab.page.goto("/puzzles")
    expect_no_search(tab.page)
    tab.page.reload()
    expect_no_search(tab.page)

    tab.page.goto(address)
    tab.page.get_by_role("main").get_by_role("link", name="Puzzles").click()
    tab.press("Stop looking")
    tab.page.reload()
    expect_no_search(tab.page)
    until(lambda: not me.fetch("/queue")["waiting"])


def test_a_tile_counts_others_but_not_the_visitors_own_search(visitor, site):
    tab, other = visitor(), site.player().sign_up()
    me = tab.player().sign_up()
    me.tie(other, "block")  # so that both go on waiting
    tab.page.goto("/seek?pool=bullet")
    expect(tab.searching).to_be_visible()

    def both_are_counted():
        other.seek(pool="bullet")
        return {it["pool"]: it["rated"] for it in me.fetch("/pools")["pools"]}["bullet"] == 2

    until(both_are_counted)
    home = tab.another().page
    home.goto("/")
    count = home.get_by_role("link", name="Bullet").locator(".tag")
    assert until(lambda: other.seek(pool="bullet") and count.all_inner_texts()) == ["1 waiting"]
    other.http.delete("/queue")
    expect(count).to_have_count(0)
    assert me.fetch("/queue")["waiting"]


def test_a_search_on_a_second_device_ends_the_first(visitor):
    first, second = visitor(), visitor()
    me = first.player()
    second.page.context.add_cookies(first.page.context.cookies())
    for tab, pool in ((first, "blitz"), (second, "rapid")):
        tab.page.goto(f"/seek?pool={pool}&casual")
        expect(tab.searching).to_be_visible()
    expect(first.toast).to_contain_text("another device")
    expect(first.button("Find an opponent")).to_be_visible()
    assert me.fetch("/queue")["waiting"]["pool"] == "rapid"
    second.cancel_search()


def test_the_house_bot_is_offered_after_a_wait_says_what_it_is_and_ends_the_search(phone):
    tab = phone()
    me = tab.player()
    tab.page.goto("/")
    tile(tab, "Rapid").click()
    expect_finished(tab.button("Play the house bot (unrated)"))
    tab.press("Play the house bot (unrated)")
    expect(tab.page.get_by_role("group", name="Score")).to_contain_text("House bot")
    expect(tab.page.locator(".clock")).to_have_count(2)
    until(lambda: not me.fetch("/queue", pool="rapid")["waiting"])


def test_a_place_for_a_game_by_days_is_kept_while_its_player_is_away(visitor, site):
    tab, rival = visitor(), site.player().sign_up()
    tab.player().sign_up()
    tab.page.goto("/")
    expect(tab.page.get_by_role("switch", name="Rated")).to_be_checked()
    tile(tab, "Correspondence").click()
    expect(tab.toast).to_contain_text("You can leave the site")
    tab.page.reload()
    expect(tile(tab, "Tap to stop waiting")).to_be_visible()
    until(lambda: rival.seek(pool="correspondence")["room"])
    expect(tab.page.get_by_role("region", name="Correspondence")).to_contain_text(rival.name)
    expect(tile(tab, "Correspondence")).to_be_visible()
