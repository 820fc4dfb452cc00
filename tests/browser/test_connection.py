"""Links that are slow, that drop, and that come back."""

import json

from playwright.sync_api import expect

from tests.browser.countdown import expect_true_countdown
from tests.support.api import play
from tests.support.clocks import LONG_TURN, set_deadline


def test_a_link_that_stays_down_catches_up_without_a_reload(visitor, site, link):
    tab, rival = visitor(link.url, network_fails=True), site.player()
    me, room = tab.host(rival, turn_seconds=LONG_TURN)
    room = play(room, [me], "f5")
    tab.expect_board(room)
    tab.page.evaluate("window.sameDocument = true")

    link.cut()
    notice = tab.trouble
    expect(notice).to_have_text("Reconnecting… It may be your connection, or the site.")
    room = rival.move(room, "f6")
    set_deadline(site, room, 77_000)
    for _ in range(4):  # by now its wait between tries has stopped growing
        tab.page.wait_for_event("websocket")
    expect(tab.moves).to_have_text(["f5"])
    link.mend()

    expect(notice).to_be_hidden()
    tab.expect_board(room)
    expect_true_countdown(tab, rival, room)
    expect(tab.announcements).to_contain_text("White played f6")
    assert tab.page.evaluate("window.sameDocument")


def test_a_move_into_a_silent_link_shows_at_once_and_is_played_once(visitor, site, link):
    tab, rival = visitor(link.url, network_fails=True), site.player()
    _, room = tab.host(rival)
    link.stall()
    tab.play("f5")
    expect(tab.square("e5")).to_have_accessible_name("e5, black")
    expect(tab.trouble).to_be_visible()
    assert rival.get(room)["game"]["moves"] == []

    link.mend()
    expect(tab.announcements).to_contain_text("Black played f5")
    rival.move(rival.get(room), "f6")
    tab.play("d3")
    rival.wait(room, lambda now: now["game"]["moves"] == ["f5", "f6", "d3"])
    expect(tab.toast).to_have_count(0)


def test_a_refused_move_is_taken_off_the_board_with_the_reason(visitor, site, link):
    tab, rival = visitor(link.url, network_fails=True), site.player()
    me, room = tab.host(rival)
    link.cut()
    tab.play("f5")
    expect(tab.moves).to_have_text(["f5"])
    room = me.move(room, "d3")
    reason = me.send(room, "moves", square="f5", turn=room["game"]["turn"] - 1).json()["detail"]

    link.mend()
    expect(tab.toast).to_have_text(reason)
    tab.expect_board(room)
    expect(tab.moves).to_have_text(["d3"])


def test_a_command_that_met_an_outage_is_sent_again_with_the_same_id(visitor, site):
    tab, sent = visitor(), []

    def refuse_the_first_move(socket):
        server = socket.connect_to_server()

        def forward(message):
            frame = json.loads(message)
            if frame["type"] == "move":
                sent.append(frame)
                if len(sent) == 1:
                    answer = {"type": "refusal", "command_id": frame["command_id"]}
                    return socket.send(json.dumps(answer | {"problem": {"status": 503}}))
            return server.send(message)

        socket.on_message(forward)

    tab.page.route_web_socket("**/rooms/*/live", refuse_the_first_move)
    tab.host(site.player())
    tab.play("f5")
    expect(tab.announcements).to_contain_text("Black played f5")
    assert sent == [sent[0], sent[0]]


def test_two_tabs_share_one_seat(visitor, site):
    first, rival = visitor(), site.player()
    _, room = first.host(rival)
    second = first.another().open(room)
    first.play("f5")
    rival.move(rival.wait(room, lambda now: now["game"]["moves"]), "f6")
    second.play("d3")
    for tab in (first, second):
        expect(tab.moves).to_have_text(["f5", "f6", "d3"])


def test_the_home_page_says_when_the_site_cannot_be_reached(visitor, link):
    tab = visitor(link.url, network_fails=True)
    tab.page.goto("/")
    expect(tab.page.get_by_role("banner")).to_contain_text("Playing as")
    link.cut()
    tab.page.get_by_role("button", name="Play a friend").click()
    expect(tab.toast).to_contain_text("Check your connection")
    link.mend()
    tab.page.get_by_role("button", name="Play a friend").click()
    expect(tab.page.get_by_role("heading", name="Your room")).to_be_visible()


def test_a_player_whose_identity_has_ended_can_carry_on_as_a_new_guest(visitor):
    tab = visitor(refusals=True)
    me = tab.player()
    room = me.create()
    tab.page.goto("/")
    back = tab.page.locator(f"a[href$='{room['id']}']")
    expect(back).to_be_visible()
    tab.page.context.clear_cookies()
    back.click()
    tab.confirm("Go on as a new guest")
    tab.press("Take a seat")
    expect(tab.page.get_by_text("2 of 2 seats")).to_be_visible()
    expect(tab.page.get_by_text(f"You have a seat. {me.name} will start")).to_be_visible()
