"""Drills and insights, which come from a player's own games."""

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.api import start_game
from tests.support.data import EDGE_GAMES
from tests.support.waiting import until
from tests.system.test_learning import finish


def test_a_game_once_reviewed_gives_insights_and_a_mistake_to_drill(phone, site):
    tab = phone()
    page, me, comment = tab.page, tab.player(), tab.page.locator(".comment")
    finish(site.player(), me, EDGE_GAMES["shortest"]["moves"])
    until(lambda: me.fetch("/me/insights")["unreviewed"])
    page.goto("/insights")
    tab.press("Review 1 recent game")
    phases = page.get_by_role("region", name="By phase")
    expect(phases).to_contain_text("Opening 4 moves", timeout=90_000)
    expect_finished(phases)

    tab.link("Drills").click()
    expect_finished(tab.link("Start"))
    path = f"/me{tab.link('Start').get_attribute('href')}"
    mistake = me.fetch(path)["mistake"]
    tab.link("Start").click()
    tab.play(mistake["played"])
    expect(comment).to_contain_text(f"Not {mistake['played']}")
    expect(tab.status).to_contain_text("Again in")
    tab.press("Try another")
    tab.play(mistake["good"][0])
    tab.press(f"Why not {mistake['played']}?")
    expect_finished(page.get_by_role("radio", name=f"Played: {mistake['played']}"))
    page.keyboard.press("Home")
    expect(page.locator(".line-moves [aria-current=true]")).to_have_count(0)
    assert me.fetch(path)["answers"] == 1


def test_an_opening_is_drilled_from_memory_and_a_lost_answer_counts_once(visitor, site):
    tab = visitor(network_fails=True, refusals=True)
    page, me, rival = tab.page, tab.player(), site.player()
    page.goto("/analysis?moves=f5d6c3")
    tab.press("Drill this line")
    tab.confirm("As Black")
    tab.link("All drills").click()
    room = start_game(me, rival)
    tab.link("Start").click()
    expect(tab.link("Go to your game")).to_have_attribute("href", f"/r/{room['id']}")
    rival.do(room, "resign")
    page.route("**/answers", lambda route: (route.fetch(), route.abort()))
    tab.play("c4f5c3")  # c4 is f5 turned, which is no lapse
    expect(page.locator(".comment")).to_contain_text("You remembered it all")
    expect(tab.button("Try again")).to_be_visible()
    page.unroute_all()
    tab.press("Try again")
    expect(tab.status).to_contain_text("Again in")
    tab.press("Next drill")
    expect(page.get_by_role("heading", name="All done for now")).to_be_visible()
    assert [each["answers"] for each in me.fetch("/me/drills")["drills"]] == [1]


def test_back_skips_a_drill_that_was_dropped(visitor):
    tab = visitor()
    tab.player().http.post("/me/drills", json={"moves": ["f5", "d6"], "colour": "black"})
    tab.page.goto("/drills")
    tab.link("Start").click()
    tab.press("Drop")
    tab.confirm("Drop")
    expect(tab.page).to_have_url("/drills")
    tab.page.evaluate("() => new Promise((done) => ((onpopstate = () => done()), history.back()))")
    assert tab.page.url.endswith("/drills")
