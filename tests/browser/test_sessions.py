"""The page never changes who you are without saying so."""

from playwright.sync_api import expect

from tests.browser.axe import AXE, expect_accessible
from tests.support.api import PASSWORD, ok, play, start_ranked
from tests.support.stored import unknown_to


def notice(tab):
    return tab.page.get_by_role("dialog", name="Your session has ended")


def end_sessions(site, account):
    elsewhere = site.player()
    body = {"name": account.name, "password": PASSWORD}
    elsewhere.use(ok(elsewhere.http.post("/sign-in", json=body))["token"])
    assert elsewhere.http.post("/sign-out", json={"everywhere": True}).is_success


def sign_in_again(tab):
    notice(tab).get_by_role("button", name="Sign in").click()
    tab.submit("Sign in", {"Password": PASSWORD})
    expect(tab.page.get_by_role("dialog", name="Sign in")).to_have_count(0)


def test_a_ranked_game_says_that_the_session_has_ended_and_goes_on_after_signing_in(visitor, site):
    tab, rival = visitor(refusals=True), site.player().sign_up()
    me = tab.player().sign_up()
    room, *sides = start_ranked(me, rival)
    room = play(room, sides, "f5f6" if sides[0] is me else "f5")
    expect(tab.open(room).dots.first).to_be_visible()
    end_sessions(site, me)
    expect(notice(tab)).to_contain_text(f"You are no longer signed in as {me.name}.")
    tab.page.keyboard.press("Escape")
    sign_in_again(tab)
    tab.play(room["game"]["legal"][0])
    rival.wait(room, lambda now: len(now["game"]["moves"]) > len(room["game"]["moves"]))


def test_what_an_ended_session_could_not_do_is_said_to_have_failed(visitor, site):
    tab = visitor(refusals=True)
    me = tab.player().sign_up()
    tab.lose_notices()
    tab.page.goto("/account")
    fields = {"Current password": PASSWORD}
    for opener, button, typed in (
        ("Change password", "Change password", fields | {"New password": "never set at all"}),
        ("Delete my account", "Delete for good", fields),
    ):
        tab.press(opener)
        end_sessions(site, me)
        tab.submit(button, typed)
        sign_in_again(tab)
        expect(tab.dialog.get_by_role("alert")).to_contain_text("so that was not done")
        tab.confirm("Close")
    end_sessions(site, me)
    tab.link("Download my data").click()
    expect(notice(tab).get_by_role("log")).to_contain_text("Your data was not downloaded.")
    tab.confirm("Go on as a new guest")
    expect(tab.page.get_by_text("You are playing as a guest")).to_be_visible()


def test_a_guest_whose_data_is_missing_plays_as_another_and_then_goes_back(visitor, doubled):
    tab = visitor(doubled.url, refusals=True)
    tab.site = doubled
    tab.lose_notices()
    tab.page.add_init_script(path=AXE)
    me = tab.player()
    with unknown_to(doubled, me):
        tab.page.goto("/")
        expect(notice(tab)).to_contain_text("no longer knows who you were")
        expect_accessible(notice(tab))
        tab.confirm("Go on as a new guest")
        expect(tab.header).to_contain_text("Playing as")
    tab.link("Puzzles").click()
    tab.dialog.get_by_role("button", name="Stay").click()
    tab.page.reload()
    tab.menu().get_by_role("button", name=f"Go on as {me.name}").click()
    expect(tab.toast).to_have_text(f"You are playing as {me.name}.")
    assert tab.page.request.get("/api/v1/me").json()["id"] == me.id
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
