"""Finding, following and blocking players, and the pools on their pages."""

import secrets

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.api import play, rewards, start_challenge, start_game
from tests.support.data import EDGE_GAMES


def part(tab, title):
    return tab.page.get_by_role("region", name=title, exact=True)


def test_two_who_find_and_follow_each_other_see_each_other_play(site, phone, visitor):
    ann_tab, bob_tab, start = phone(), visitor(), secrets.token_hex(3)
    ann, bob = ann_tab.player().sign_up(), bob_tab.player().sign_up(f"{start} Wolfeschlegelstei")
    ann_tab.page.goto("/")
    ann_tab.menu().get_by_role("link", name="Friends").click()
    ann_tab.page.get_by_role("searchbox").press_sequentially(start.upper())
    ann_tab.press("Follow")
    expect(part(ann_tab, "You follow")).to_contain_text("follow you")

    bob_tab.page.goto("/friends")
    bob_tab.press("Follow back")
    expect(part(bob_tab, "You follow")).to_contain_text(f"{ann.name} Online")
    room = start_game(bob, site.player())
    expect(ann_tab.link("Watch")).to_have_attribute("href", f"/r/{room['id']}")
    expect_finished(ann_tab.link("Watch"))


def test_a_block_is_confirmed_listed_and_lifted(site, visitor):
    tab, eve = visitor(), site.player()
    me = tab.player()
    tab.page.goto(f"/p/{eve.id}")
    tab.press("Block")
    expect(tab.dialog).to_contain_text("told")
    tab.confirm("Block")
    expect(tab.button("Unblock")).to_be_focused()
    assert eve.challenge(me).status_code == 403
    tab.page.goto("/friends")
    tab.press("Unblock")
    expect(part(tab, "Blocked")).to_have_count(0)
    assert eve.challenge(me).is_success


def test_a_choice_that_was_not_stored_goes_back(visitor, link):
    tab = visitor(link.url, network_fails=True)
    me = tab.player()
    tab.page.goto("/friends")
    friends, nobody = (tab.page.get_by_role("radio", name=it) for it in ("Friends You", "Nobody"))
    # The page must have its answer, or the cut would lose this choice too.
    with tab.page.expect_request_finished(lambda it: "challengers" in (it.post_data or "")):
        friends.click()
    assert me.fetch("/me/friends")["challengers"] == "friends"
    link.cut()
    nobody.click()
    expect(tab.toast).to_contain_text("be reached")
    expect(friends).to_be_checked()
    expect(tab.page.get_by_role("alert")).to_contain_text("may be out of date")


def test_a_pool_has_its_own_rating_chart_board_and_history(site, phone):
    tab, bob = phone(), site.player().sign_up()
    ann = tab.player().sign_up()
    room, *_ = start_challenge(ann, bob, rated=True, clock={"initial": 600})
    room = play(room, [ann, bob], "f5f6e6f4e3c5c4d3c3e2")
    rewards(ann, bob.do(room, "resign"))
    rewards(ann, play(start_game(ann, bob), [ann, bob], EDGE_GAMES["shortest"]["moves"]))
    rating = ann.me()["pools"]["rapid"]["value"]

    tab.page.goto(f"/p/{ann.id}")
    expect(tab.page.get_by_role("radio", name=f"Rapid {rating}? · 1 game")).to_be_checked()
    expect_finished(tab.page.get_by_role("img", name=f"and now {rating}"))
    tab.page.get_by_role("radio", name="Blitz").check()
    expect(tab.page.get_by_text("No rated games in this pool")).to_be_visible()

    games = part(tab, "Games").get_by_role("listitem")
    expect(games).to_have_count(2)
    tab.press("Filter")
    tab.page.get_by_label("Kind").select_option("Rapid")
    expect(games).to_contain_text(["Rated · 10+0"])
    expect(games).to_have_count(1)
    stranger = site.player().sign_up()
    tab.press("Find an opponent by name")
    tab.page.get_by_role("searchbox").fill(stranger.name)
    tab.confirm(stranger.name)
    expect(tab.page.get_by_role("combobox", name="Opponent")).to_have_value(stranger.id)
    expect(games).to_have_count(0)

    tab.page.goto("/leaderboards?board=rating")
    expect(tab.page.get_by_text("You are not on this board yet.")).to_be_visible()
    tab.page.get_by_role("radio", name="Rapid").check()
    expect(tab.page.locator("tr[aria-current=true]")).to_contain_text(str(rating))
    expect_finished(tab.page.get_by_role("table"))
