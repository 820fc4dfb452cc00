"""Countdowns, against the server's real clock."""

import re

from playwright.sync_api import expect

from tests.browser.countdown import expect_true_countdown, seconds_until, set_clock_ahead
from tests.support.api import ok, play
from tests.support.waiting import until


def test_a_timeout_plays_a_move_and_marks_it(visitor, site):
    tab, rival = visitor(), site.player()
    tab.host(rival, turn_seconds=3, forfeit_on_timeouts=False)
    expect(tab.announcements).to_contain_text(re.compile(r"Black ran out of time, so \w\d was"))
    expect(tab.page.get_by_role("list", name="Moves").locator("li").first).to_contain_text("auto")
    expect(tab.page.get_by_role("gridcell", name="played automatically")).to_have_count(1)
    expect(tab.status).to_contain_text("played automatically")


def test_the_turn_after_a_timeout_warns_that_another_would_forfeit(visitor, site):
    tab, rival = visitor(), site.player()
    warning = "If your time runs out again, you forfeit."
    me, room = tab.host(rival, turn_seconds=10)
    expect(tab.status).to_contain_text("You play Black.")
    room = rival.wait(room, lambda now: now["game"]["automatic"])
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
    me, room = tab.host(site.player(), turn_seconds=60)
    deadline = room["game"]["deadline"]
    until(lambda: seconds_until(me, deadline) < 61)
    tab.page.reload()
    assert tab.page.evaluate("new Date().getFullYear()") == 2001
    expect_true_countdown(tab, me, deadline)


def test_a_tab_that_slept_for_20_s_of_a_30_s_turn_comes_back_showing_10(visitor, site):
    tab, rival = visitor(), site.player()
    me, room = tab.host(rival, turn_seconds=30)
    deadline = play(room, [me], "f5")["game"]["deadline"]
    expect(tab.moves).to_have_count(1)
    tab.seconds_left()

    # A headless tab is never hidden. Stopping its scripts is what phones do to one that is.
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Debugger.enable")
    devtools.send("Debugger.pause")
    until(lambda: seconds_until(me, deadline) <= 10)
    devtools.send("Debugger.disable")
    tab.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    assert expect_true_countdown(tab, me, deadline) <= 11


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
        # Nothing is meant to happen, so wait out the time in which the gateway reports a close.
        closed_at = ok(host.http.get("/time"))["now"]
        until(lambda: seconds_until(host, closed_at) < -5)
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

    set_clock_ahead(tab, 10 * 60)
    tab.page.reload()
    tab.press("Start a 60 s countdown")
    expect(tab.toast).to_have_text(me.send(room, "hurry").json()["detail"])
