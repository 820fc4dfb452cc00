"""From a report to what its subject is told, on a small phone."""

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.api import PASSWORD, play, rewards, start_game
from tests.support.data import WIPE_OUT
from tests.support.moderation import Moderator, docket


def test_a_guest_reports_an_opponent_and_a_moderator_warns_and_bans_them(phone, site):
    reporter, rude, desk = phone(), phone(refusals=True), phone()
    troll, words = rude.player(), "<img src=x onerror=alert(1)> stalls"
    Moderator(site, desk.player().token)
    ann, room = reporter.host(troll)
    reporter.press("Chat")
    reporter.confirm("Report")
    expect_finished(reporter.field("What is wrong?"))
    reporter.submit("Send the report", {"What is wrong?": words})
    expect(reporter.toast).to_contain_text("A moderator will look at it")
    rewards(ann, play(room, [ann, troll], WIPE_OUT))

    desk.page.goto("/")
    desk.menu().get_by_role("link", name="Moderation").click()
    card = desk.page.get_by_role("listitem").filter(has_text=words)
    expect_finished(card.get_by_role("link", name=f"{ann.name} vs {troll.name}"))
    card.get_by_role("link", name="Open their record").click()
    rude.page.goto("/")
    desk.press("Warn")
    desk.submit("Warn", {"Reason": "Please move sooner."})
    expect_finished(desk.page.get_by_text("Not read yet"))
    expect(rude.dialog).to_contain_text("Please move sooner.")
    rude.page.keyboard.press("Escape")
    rude.confirm("I understand")
    expect(rude.dialog).to_be_hidden()
    assert troll.me()["messages"] == []

    desk.press("Ban")
    expect_finished(desk.field("Reason"))
    desk.submit("Ban", {"Reason": "It went on."})
    expect(rude.dialog).to_contain_text("It went on.")
    rude.page.reload()
    expect_finished(rude.dialog.get_by_text("play on Outflank until"))
    desk.page.get_by_role("listitem").filter(has_text="It went on.").get_by_role("button").click()
    desk.confirm("Undo")
    expect(desk.page.get_by_text("No mute or ban is in force.")).to_be_visible()
    rude.page.reload()
    expect(rude.header).to_contain_text(troll.name)


def test_a_banned_account_signs_in_to_take_its_data_and_delete_it(phone, site):
    tab, troll = phone(refusals=True), site.player().sign_up()
    guest = tab.player()
    Moderator(site).act("ban", troll, hours=None)
    tab.page.goto("/")
    tab.menu().get_by_role("button", name="Sign in").click()
    tab.submit("Sign in", {"Name": troll.name, "Password": PASSWORD})
    expect_finished(tab.dialog.get_by_text("You can no longer play"))
    with tab.page.expect_download() as download:
        tab.link("Download my data").click()
    assert troll.id in download.value.path().read_text()
    tab.confirm("Delete my account")
    tab.submit("Delete for good", {"Password": PASSWORD})
    expect(tab.dialog).to_contain_text("The ban still holds")
    assert guest.http.get(f"/players/{troll.id}").json()["code"] == "no_such_player"
    tab.page.reload()
    expect(tab.header).to_contain_text(guest.name)


def test_the_sites_own_report_is_shown_as_a_suspicion_and_an_act_is_sent_once(phone, site):
    desk, pair = phone(network_fails=True), [site.player(), site.player()]
    mod = Moderator(site, desk.player().token)
    rewards(pair[0], room := play(start_game(*pair), pair, WIPE_OUT))
    flag = {"id": pair[0].id, "topic": "TOPIC_ENGINE", "player_id": pair[0].id}
    flag |= {"game_ids": [room["game"]["id"]], "figures": [{"name": "best_share", "value": 0.97}]}
    docket(site, "FileReport", report=flag)
    desk.page.goto(f"/moderation/players/{pair[0].id}")
    expect_finished(desk.page.get_by_text("This is a suspicion, not a verdict."))
    expect(desk.page.get_by_role("definition")).to_have_text("97%")

    desk.page.route("**/moderation/acts", lambda it: (it.fetch(), it.abort()), times=1)
    desk.press("Dismiss")
    desk.confirm("Dismiss")
    expect(desk.dialog.get_by_role("alert")).to_be_visible()
    desk.confirm("Dismiss")
    expect(desk.button("Reopen")).to_be_visible()
    assert len(mod.log(pair[0])) == 1
