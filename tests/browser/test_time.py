"""Countdowns, against the server's clock."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.countdown import ClockAhead, expect_true_countdown
from tests.support.api import play, start_game
from tests.support.clocks import LONG_TURN, set_deadline, time_out


def test_a_timeout_plays_a_move_and_marks_it(visitor, site):
    tab, rival = visitor(), site.player()
    _, room = tab.host(rival, turn_seconds=LONG_TURN)
    expect(tab.dots).to_have_count(4)
    time_out(site, room)
    expect(tab.announcements).to_contain_text(re.compile(r"Black ran out of time, so \w\d was"))
    expect(tab.page.get_by_role("list", name="Moves").locator("li").first).to_contain_text("auto")
    expect(tab.page.get_by_role("gridcell", name="played automatically")).to_have_count(1)
    expect(tab.status).to_contain_text("played automatically")


def test_the_turn_after_a_timeout_warns_that_another_would_forfeit(visitor, site):
    tab, rival = visitor(), site.player()
    warning = "If your time runs out again, you forfeit."
    me, room = tab.host(rival, turn_seconds=LONG_TURN)
    expect(tab.status).to_contain_text("You play Black.")
    room = time_out(site, room)
    assert not room["game"]["after_timeout"]
    room = rival.move(room, room["game"]["legal"][0])
    expect(tab.status).to_contain_text(warning)
    expect(tab.announcements).to_contain_text(warning)

    for player in (me, rival):
        room = player.move(room, room["game"]["legal"][0])
    expect(tab.moves).to_have_count(4)
    expect(tab.status).to_contain_text("You play Black.")


def test_the_countdown_is_right_after_a_reload_on_a_device_with_a_wrong_clock(visitor, site):
    tab = visitor()
    tab.page.clock.set_system_time("2001-02-03T04:05:06Z")
    me, room = tab.host(site.player(), turn_seconds=LONG_TURN)
    set_deadline(site, room, 77_000)
    tab.page.reload()
    assert tab.page.evaluate("new Date().getFullYear()") == 2001
    expect_true_countdown(tab, me, room)


@pytest.mark.parametrize("its_clock_ran", [True, False])
def test_a_tab_that_slept_for_a_minute_comes_back_showing_a_minute_less(
    visitor, site, its_clock_ran
):
    tab, server = visitor(), ClockAhead()
    tab.page.clock.install()
    server.answer(tab)
    me, room = tab.host(site.player(), turn_seconds=LONG_TURN)
    expect_true_countdown(tab, me, room)

    # Its timers have not run, as in a hidden tab. A device that sleeps stops its clock too.
    server.seconds = 60
    if its_clock_ran:
        tab.page.clock.fast_forward(60_000)
    tab.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    expect_true_countdown(tab, me, room, server.seconds)


def let_the_gateway_report_closes(site):
    """It reports them in order, so this waits for a later one."""
    ann, bob = site.player(), site.player()
    room = start_game(ann, bob)
    with ann.socket(room) as socket:
        socket.wait()
    bob.wait(room, lambda now: not now["members"][0]["connected"])


def test_the_disconnect_countdown_starts_only_when_the_last_game_tab_closes(visitor, site):
    rival, first = visitor(), visitor()
    me = first.player()
    host, room = rival.host(me)
    play(room, [host, me], "f5f6")
    second, home = first.open(room).another().open(room), first.another()
    home.page.goto("/")
    expect(home.page.get_by_role("region", name="Back to your game")).to_contain_text(host.name)
    countdown = rival.page.get_by_text(re.compile(rf"{me.name} is away and forfeits in \d+ s"))

    with host.socket(room) as watcher:
        watcher.wait(lambda now: all(member["connected"] for member in now["members"]))
        first.page.close()
        let_the_gateway_report_closes(site)
    assert [player["forfeits_at"] for player in host.get(room)["game"]["players"]] == [None, None]
    expect(countdown).to_be_hidden()

    second.page.close()
    expect(countdown).to_be_visible()
    home.page.get_by_role("link", name="Resume").click()
    expect(countdown).to_be_hidden()
    expect(rival.announcements).to_contain_text(f"{me.name} is back.")


def test_a_long_wait_under_no_timer_offers_a_countdown_that_the_server_judges(visitor, site):
    tab, rival = visitor(), site.player()
    me, room = tab.host(rival)
    tab.play("f5")
    expect(tab.announcements).to_contain_text("Black played f5")
    expect(tab.button("Start a 60 s countdown")).to_be_hidden()

    ClockAhead(10 * 60).answer(tab)
    tab.page.reload()
    tab.press("Start a 60 s countdown")
    expect(tab.toast).to_have_text(me.send(room, "hurry").json()["detail"])
