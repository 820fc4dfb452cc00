"""What a player sees when there is no place for their game."""

import json

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support.crowding import MASTER, master_full


def sooner(route):
    """The site's own answer, with less to wait."""
    answer = route.fetch()
    route.fulfill(response=answer, headers=answer.headers | {"retry-after": "1"})


def test_a_player_waits_for_a_full_level_or_takes_a_lower_one(phone, site):
    tab, other = phone(refusals=True), phone(refusals=True, locale="ja")
    me = other.player()
    other.open(me.do(me.create(**MASTER), "resign"))
    tab.page.route("**/api/v1/rooms", sooner)
    tab.page.goto("/")
    tab.page.get_by_role("button", name="Play the computer").click()
    tab.dialog.get_by_role("radio", name="Master").check()
    with master_full(site) as seated:
        other.press("再戦")
        expect_finished(other.dialog.get_by_text("はただいま満員です"))
        other.dialog.get_by_role("button", name="ですぐ対局").click()
        expect(other.dots.first).to_be_visible()
        assert [each["level"] for each in me.fetch("/me/rooms")["rooms"]] == ["expert"]

        tab.confirm("Start the game")
        expect_finished(tab.dialog.get_by_text("Master is full right now"))
        tab.confirm("Stop waiting")
        tab.confirm("Start the game")
        expect(tab.dialog).to_contain_text("Waiting for a place")
        for player, room, _ in seated:
            player.do(room, "resign")
        expect(tab.dots.first).to_be_visible()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    expect(tab.page.locator(".side.white")).to_contain_text("Master")


def test_a_rematch_on_a_busy_site_says_why_and_is_asked_for_again(visitor):
    tab, refused = visitor(), []
    me = tab.player()

    def refuse_once(socket):
        server = socket.connect_to_server()

        def pass_on(message):
            frame = json.loads(message)
            if frame["type"] != "rematch" or refused:
                return server.send(message)
            refused.append(frame["command_id"])
            problem = {"title": "", "status": 503, "code": "site_busy", "detail": ""}
            answer = {"type": "refusal", "command_id": refused[0], "problem": problem}
            return socket.send(json.dumps(answer | {"retry_after": 3}))

        socket.on_message(pass_on)

    tab.page.route_web_socket("**/rooms/*/live", refuse_once)
    tab.open(me.do(me.create("computer", level="easy"), "resign")).press("Rematch")
    expect(tab.dialog).to_contain_text("The site is very busy")
    expect(tab.dots.first).to_be_visible()
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
