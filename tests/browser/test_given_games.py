"""Setting up a position, playing from it, and looking back on such a game."""

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.api import start_challenge, start_game
from tests.system.test_given_games import MOVES, finish_from


def test_a_review_opens_past_the_given_moves_and_shows_times_and_clocks(phone, site):
    ann, bob, tab = site.player(), site.player(), phone(refusals=True)
    game = finish_from(ann, bob, 48, 3, clock={"initial": 180, "increment": 2})
    page = tab.page
    page.goto(f"/g/{game['id']}?review")
    expect(tab.announcements).to_contain_text("The review is ready.", timeout=90_000)
    times = page.get_by_role("slider", name="Move times")
    expect(times).to_have_attribute("aria-valuetext", "Move 3. Given, so not timed")
    expect(page.locator(".comment")).to_contain_text("it is not judged")
    expect(page.locator(".moves .given")).to_have_count(3)
    expect(page.locator(".side.black")).to_contain_text("3:00")
    expect(page.locator(".status")).to_contain_text("3+2 · From a position")
    expect(times.locator("rect")).to_have_count(9)
    times.press("End")
    expect(page.locator(".side.black")).not_to_contain_text("3:00")
    expect_finished(page.locator(".times").get_by_text("took"))

    tab.link("Open in analysis").click()
    expect(tab.link("Open in analysis")).to_have_count(0)  # both pages can export
    tab.press("Export")
    assert '[TimeControl "180+2"]\n[Given "3"]' in tab.field("Game record").input_value()

    me = tab.player().sign_up()
    start_challenge(me, bob.sign_up(), days=3, colour="black", opening=MOVES[:20])
    page.goto(f"/analysis?moves={''.join(MOVES[:20])}")
    expect(page.locator(".comment")).to_contain_text("a correspondence game that you are playing")
    live = start_game(ann, me)
    page.reload()
    expect(tab.link("Go to your game")).to_have_attribute("href", f"/r/{live['id']}")


def test_a_position_is_set_up_by_keyboard_and_played_from(phone):
    tab = phone()
    page, remark = tab.page, tab.page.locator(".comment")
    page.goto("/analysis")
    tab.press("Edit position")
    tab.press("Clear")
    expect(remark).to_contain_text("Put a disc on d4")
    page.go_back()
    tab.press("Edit position")
    expect(tab.square("d4")).to_be_focused()
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect_finished(remark.get_by_text("The disc on b4 is cut off"))
    expect(tab.button("Done")).to_be_disabled()
    page.get_by_role("group", name="Place").get_by_role("radio", name="White").check()
    tab.square("c4").click()
    page.get_by_role("group", name="To move").get_by_role("radio", name="White").check()
    tab.press("Done")

    tab.square("a4").click()
    tab.press("Play from here")
    tab.press("Two on one screen")
    expect(page.get_by_role("radio", name="Position")).to_be_checked()
    tab.press("Start the game")
    page.wait_for_url("**/r/*")
    room = tab.player().get({"id": page.url.rpartition("/")[2]})
    start = "-" * 25 + "XOOX------XO" + "-" * 27 + " O"
    assert room["settings"]["opening"] == {"start": start, "moves": ["a4"]}
    tab.expect_board(room)
