"""Finding a stranger from the home page."""

import re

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
