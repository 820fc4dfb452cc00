"""Signing up and in, and looking after an account."""

import json
import secrets

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD, play, rewards, start_game
from tests.support.data import EDGE_GAMES

GO_BACK_AND_BE_RETURNED = """steps => new Promise(done => {
  const index = navigation.currentEntry.index;
  navigation.oncurrententrychange = () => {
    const isOnTop = !navigation.canGoForward && history.state.above;
    if (isOnTop && navigation.currentEntry.index <= index) setTimeout(done);
  };
  history.go(-steps);
})"""


def download(tab, link):
    with tab.page.expect_download() as started:
        tab.link(link).click()
    return started.value.path().read_text()


def lose_answer(tab, path):
    """The next such request reaches the site, and nothing comes back, not even a cookie."""

    def relay(route):
        asked = route.request
        httpx.post(asked.url, content=asked.post_data, headers=asked.all_headers(), trust_env=False)
        route.abort()

    tab.page.route(f"**/api/v1{path}", relay, times=1)


def submit_twice(tab, path, button, fields):
    lose_answer(tab, path)
    tab.submit(button, fields)
    expect(tab.dialog.get_by_role("alert")).to_contain_text("be reached")
    tab.confirm(button)


def expect_blamed(field, reason):
    expect(field).to_be_focused()
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_accessible_description(reason)


def test_a_guest_signs_up_in_mid_game_and_plays_on(visitor, site):
    tab, rival = visitor(refusals=True), site.player().sign_up()
    me, room = tab.host(rival)
    play(room, [me, rival], "f5f6")
    tab.press("Sign up")
    tab.submit("Create account", {"Name": rival.name.upper(), "Password": PASSWORD})
    expect_blamed(tab.field("Name"), "That name is taken.")
    tab.submit("Create account", {"Name": "Sh1thead"})
    expect_blamed(
        tab.field("Name"), "That name holds a word that could offend. Please choose another."
    )
    tab.submit("Create account", {"Name": "<b>石</b>", "Password": "short"})
    expect_blamed(tab.field("Password"), "A password needs at least 8 characters.")
    tab.submit("Create account", {"Password": PASSWORD})
    assert tab.field("Recovery code").input_value() in download(tab, "Download")
    tab.confirm("I have saved it")

    expect(tab.page.get_by_role("group", name="Score")).to_contain_text("<b>石</b>")
    tab.play("d3")
    rival.wait(room, lambda now: now["game"]["moves"] == ["f5", "f6", "d3"])


def test_another_tab_follows_signing_in_and_out(visitor, site):
    tab, account, rival = visitor(), site.player().sign_up(), site.player()
    room = start_game(account, rival)
    tab.page.goto("/")
    other = tab.another().open(room)
    expect(other.status).to_contain_text("You are watching.")

    tab.header.get_by_role("button", name="Sign in").click()
    tab.submit("Sign in", {"Name": account.name, "Password": PASSWORD})
    expect(tab.page.get_by_role("region", name="Back to your game")).to_be_visible()
    other.play("f5")
    rival.wait(room, lambda now: now["game"]["moves"] == ["f5"])

    tab.menu().get_by_role("button", name="Sign out").click()
    expect(tab.page.get_by_role("heading", name="Sign out during a game?")).to_be_visible()
    tab.page.get_by_role("dialog", name="Sign out during a game?").get_by_text(
        "Sign out", exact=True
    ).click()
    expect(other.status).to_contain_text("You are watching.")
    expect(tab.button("Sign up")).to_be_visible()
    expect(other.header).to_have_text(tab.header.text_content())


def test_a_renewed_code_recovers_an_account_whose_password_was_changed(visitor):
    tab = visitor(refusals=True)
    me = tab.player().sign_up()
    tab.page.goto("/account")
    tab.press("Change password")
    tab.submit("Change password", {"Current password": PASSWORD, "New password": "soon forgotten"})
    tab.press("Get a new code")
    tab.submit("Get a new code", {"Current password": "soon forgotten"})
    code = tab.field("Recovery code").input_value()
    tab.confirm("I have saved it")
    expect(tab.button("Get a new code")).to_be_focused()
    tab.press("Sign out everywhere")

    tab.header.get_by_role("button", name="Sign in").click()
    tab.confirm("Forgot your password?")
    fields = {"Name": me.name, "Recovery code": me.recovery_code, "New password": PASSWORD}
    tab.submit("Set the new password", fields)
    expect_blamed(tab.field("Recovery code"), "That recovery code is not right for that name.")
    tab.submit("Set the new password", {"Recovery code": code})
    tab.confirm("I have saved it")
    expect(tab.header).to_contain_text(me.name)


def test_a_token_makes_a_labelled_bot_until_the_account_is_deleted(visitor, site):
    tab, rival = visitor(), site.player()
    me = tab.player().sign_up()
    room = play(start_game(me, rival), [me, rival], EDGE_GAMES["shortest"]["moves"])
    rewards(me, room)
    tab.page.goto("/account")
    assert json.loads(download(tab, "Download my data"))["games"][0]["game"]["discs"]["black"] == 13

    tab.press("Make a token")
    tab.field("Make this account a bot for good").check()
    tab.submit("Make a token", {"What the token is for": "laptop", "Current password": PASSWORD})
    bot = site.player(tab.field("API token").input_value())
    tab.confirm("I have saved it")
    expect(tab.header).to_contain_text(f"{me.name} Bot")
    tab.press("Revoke")
    tab.confirm("Revoke")
    expect(tab.button("Revoke")).to_have_count(0)
    assert bot.http.get("/me").status_code == 401

    tab.press("Delete my account")
    tab.submit("Delete for good", {"Current password": PASSWORD})
    expect(tab.toast).to_have_text("Your account is deleted.")
    tab.page.goto(f"/g/{room['game']['id']}")
    score = tab.page.get_by_role("group", name="Score")
    expect(score).to_contain_text("Deleted player")
    expect(score.get_by_role("link")).to_have_text([rival.name])


def test_each_answer_is_lost_once_and_trying_again_ends_well(visitor, site):
    tab, name = visitor(refusals=True, network_fails=True), secrets.token_hex(5)
    me, rival = tab.player(), site.player()
    rewards(me, play(start_game(me, rival), [me, rival], EDGE_GAMES["shortest"]["moves"]))
    tab.page.goto("/leaderboards?board=experience")
    tab.header.get_by_role("button", name="Sign up").click()
    submit_twice(tab, "/sign-up", "Create account", {"Name": name, "Password": PASSWORD})
    code = tab.field("Recovery code").input_value()
    tab.confirm("I have saved it")
    expect(tab.page.locator("tr[aria-current=true]")).to_contain_text(name)

    me.http.post("/sign-out")
    tab.page.goto("/account")
    tab.confirm("Sign in")
    tab.confirm("Forgot your password?")
    fields = {"Recovery code": code, "New password": "a new password"}
    submit_twice(tab, "/recover", "Set the new password", fields)
    tab.confirm("I have saved it")

    tab.press("Change password")
    fields = {"Current password": "a new password", "New password": PASSWORD}
    submit_twice(tab, "/me/password", "Change password", fields)
    expect(tab.toast).to_have_text("Your password is changed.")

    tab.press("Make a token")
    tab.field("Make this account a bot for good").check()
    fields = {"What the token is for": "laptop", "Current password": PASSWORD}
    submit_twice(tab, "/me/tokens", "Make a token", fields)
    assert site.player(tab.field("API token").input_value()).id == me.id
    tab.confirm("I have saved it")
    expect(tab.button("Revoke")).to_have_count(1)

    tab.press("Delete my account")
    lose_answer(tab, "/me/delete")
    tab.submit("Delete for good", {"Current password": PASSWORD})
    expect(tab.toast).to_have_text("Your account is deleted.")
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("knows_closedby", [True, False])
def test_only_saying_that_it_is_saved_puts_a_new_code_away(visitor, knows_closedby):
    tab = visitor()
    tab.page.on("dialog", lambda leaving: leaving.accept())
    tab.page.goto("/")
    tab.link("Puzzles").click()
    tab.press("Sign up")
    tab.submit("Create account", {"Name": secrets.token_hex(5), "Password": PASSWORD})
    code = tab.field("Recovery code").input_value()
    if not knows_closedby:
        tab.dialog.evaluate("dialog => dialog.removeAttribute('closedby')")
    for _ in range(8):
        tab.page.keyboard.press("Escape")
        expect(tab.field("Recovery code")).to_be_visible()
    for steps in (1, 1, 1, 1, 1, 1, 2, 1):
        tab.page.evaluate(GO_BACK_AND_BE_RETURNED, steps)
    expect(tab.field("Recovery code")).to_have_value(code)
    expect(tab.page).to_have_url("/puzzles")
    expect(tab.button("Close")).to_have_count(0)
    tab.page.reload()
    expect(tab.field("Recovery code")).to_have_value(code)
    tab.confirm("I have saved it")
    tab.page.reload()
    expect(tab.header).to_contain_text("Playing as")
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
