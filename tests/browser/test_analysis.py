"""The analysis board's best lines, symmetries and links, and its explorer."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.api import play, rewards, start_game
from tests.support.waiting import until


def test_a_best_line_can_be_searched_deeper_and_played(visitor):
    tab = visitor()
    page, lines = tab.page, tab.page.get_by_role("list", name="Best lines").get_by_role("group")
    page.goto("/analysis?moves=f5d6c3d3c4")
    expect(lines).to_have_count(3)
    with page.expect_response("**/api/v1/analysis") as deeper:
        tab.press("Go deeper")
    expect(tab.announcements).to_contain_text("The deeper search is done.")
    found = deeper.value.json()
    assert found["deeper"] == 1
    expect(page.locator(".depth")).to_contain_text(f"looking {found['depth']} moves ahead")
    lines.first.get_by_role("button").nth(1).click()
    expect(page).to_have_url(f"/analysis?moves=f5d6c3d3c4{''.join(found['lines'][0][:2])}")


def test_a_value_of_two_digits_stays_whole(phone):
    page = phone().page
    board = "---XOOO-X-XXXOO-XXOXOOOXXXXOOOOXXXOOOXOXXXOOOOOXXXXXXXXX-XXXXOOX"
    page.goto(f"/analysis?start={board}+O")
    expect_finished(page.get_by_role("list", name="Best lines").get_by_text("\u221212"))


def test_a_line_is_turned_mirrored_and_shared_at_a_move(visitor):
    tab, friend = visitor(), visitor()
    tab.page.goto("/analysis?moves=f5d6c3")
    tab.press("Turn")
    expect(tab.page.locator(".variations b")).to_have_text(["c4", "e3", "f6"])
    tab.press("Mirror")
    tab.press("Back")
    tab.press("Share")
    friend.page.goto(tab.field("Link to this position").input_value())
    expect(friend.page.locator(".variations b")).to_have_text(["d3", "c5", "f6"])
    expect(friend.page.locator(".variations [aria-current=true]")).to_contain_text("c5")


def test_the_editor_names_what_makes_a_position_impossible(visitor):
    tab = visitor()
    tab.page.goto("/analysis")
    tab.press("Edit position")
    tab.square("a1").click()
    expect(tab.page.locator(".comment")).to_contain_text("The disc on a1 is cut off")
    expect(tab.button("Done")).to_be_disabled()
    tab.square("a1").click()
    expect(tab.button("Done")).to_be_enabled()


def test_the_explorer_has_values_before_any_game_and_then_the_game(phone, site):
    tab, rival = phone(refusals=True), site.player()
    page, me, rows = tab.page, tab.player(), tab.page.locator(".explorer tbody tr")
    page.goto("/analysis?moves=f5")
    page.get_by_role("radio", name="Moves").press("ArrowRight")
    expect(page).to_have_url("/explorer?moves=f5")
    expect(page.get_by_role("radio", name="Explorer")).to_be_focused()
    # Other tests' games are on the site.
    page.get_by_label("Games to explore").select_option(label="Your games as Black")
    expect(page.get_by_text("The values are the engine")).to_be_visible()
    expect(rows.locator("td:nth-child(2)")).to_have_text([re.compile(r"\d")] * 3)
    page.evaluate("scrollTo(0, 0)")
    expect(rows.first).to_be_in_viewport(ratio=1)

    room = play(start_game(me, rival), [me, rival], "f5f4e3")
    rows.get_by_role("button", name="f4 Parallel").click()
    expect(page.get_by_text("The explorer is off")).to_be_visible()
    expect(rows).to_have_count(0)
    rewards(me, rival.do(room, "resign"))
    until(lambda: me.fetch("/explorer", source="mine")["games"])
    expect(page).to_have_url("/explorer?moves=f5f4")
    page.reload()
    page.get_by_label("Games to explore").select_option(label="Your games as Black")
    expect(rows.first.get_by_role("button")).to_contain_text("e3")
    expect(rows.first.get_by_role("img")).to_have_accessible_name(re.compile("^1 win for Black"))
    expect_finished(rows.first)
    page.get_by_role("list", name="Sample games").get_by_role("link", name=me.name).click()
    expect(page).to_have_url(f"/g/{room['game']['id']}?at=2")
