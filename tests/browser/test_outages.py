"""What players are told while the site, or their own network, is in trouble."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.countdown import ClockAhead, expect_true_countdown
from tests.support.api import play
from tests.support.clocks import LONG_TURN, set_deadline
from tests.support.waiting import until

OURS = "The trouble is ours, not yours. Clocks are stopped. The game is safe."


@pytest.fixture
def tab(visitor, doubled):
    """On the stack whose parts can be stopped."""
    tab = visitor(doubled.url, network_fails=True)
    tab.site = doubled
    return tab


def test_while_the_site_is_down_clocks_stop_and_a_move_waits_to_be_sent(tab, doubled):
    rival = doubled.player()
    me, room = tab.host(rival, turn_seconds=60)
    with rival.socket(room) as leaving:
        leaving.wait()
    away = tab.page.get_by_text(re.compile(f"{rival.name} is away"))
    expect(away).to_contain_text("called off in")

    with doubled.without("room"):
        expect(tab.trouble).to_have_text(OURS)
        expect(tab.announcements).to_contain_text(OURS)
        expect(tab.timer).to_have_accessible_name("The clock is stopped")
        expect(away).to_contain_text("The countdown is stopped.")
        tab.play("f5")
        with tab.page.expect_websocket() as another_try:
            expect(tab.moves).to_have_text(["f5"])
        if not another_try.value.is_closed():
            another_try.value.wait_for_event("close")
        expect(tab.trouble).to_have_text(OURS)
        expect(tab.moves).to_have_text(["f5"])

    expect(tab.trouble).to_be_hidden()
    expect(tab.announcements).to_contain_text("Black played f5")
    expect(away).to_contain_text("called off in")
    assert me.get(room)["game"]["moves"] == ["f5"]
    expect(tab.toast).to_have_count(0)


def test_when_a_pause_ends_the_countdown_shows_the_fresh_turn(tab, doubled):
    rival = doubled.player()
    me, room = tab.host(rival, turn_seconds=LONG_TURN)
    old = set_deadline(doubled, play(room, [me], "f5"), 60_000)
    expect(tab.moves).to_have_count(1)
    with doubled.without("timer"):
        expect(tab.trouble).to_have_text(OURS)
    expect(tab.trouble).to_be_hidden()
    assert tab.seconds_left() > 60
    assert me.get(room)["game"]["deadline"] > old
    expect_true_countdown(tab, me, room)


def test_a_browser_that_knows_it_is_offline_says_so_and_promises_nothing(visitor, site, link):
    tab = visitor(link.url, network_fails=True)
    tab.host(site.player(), turn_seconds=60)
    tab.page.context.set_offline(True)
    link.cut()
    expect(tab.trouble).to_have_text("You’re offline. The game goes on while you’re away.")  # noqa: RUF001
    expect(tab.timer).to_have_accessible_name(re.compile("seconds left"))
    link.mend()
    tab.page.context.set_offline(False)
    expect(tab.trouble).to_be_hidden()


def test_a_computer_that_is_late_is_apologised_for(tab, doubled):
    ClockAhead(10).answer(tab)
    with doubled.without("ai-light"):
        tab.open(tab.player().create("computer", level="easy", colour="white"))
        expect(tab.status).to_contain_text("slower than usual")
    expect(tab.moves).to_have_count(1)
    expect(tab.status).not_to_contain_text("slower than usual")


def test_a_socket_that_is_turned_away_shows_the_reason(visitor):
    tab, reason = visitor(), "You have too many tabs open."
    sockets = []
    tab.page.route_web_socket("**/rooms/*/live", lambda socket: sockets.append(socket))
    tab.page.goto(f"/r/{tab.player().create()['id']}")
    until(lambda: tab.page.title() and sockets)
    sockets[0].close(code=4429, reason=reason)
    expect(tab.page.get_by_role("status")).to_have_text(reason)
