"""Clocks, days a move and given openings, as two players see them."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_finished
from tests.support import clocks
from tests.support.api import ok, play, start_challenge
from tests.support.link import Link
from tests.support.waiting import until

HOUR = {"initial": 3600}


def face(tab, colour):
    return tab.page.locator(f".clock[data-side={colour}]")


def test_a_host_chooses_a_clock_and_xot_and_the_loser_on_time_gets_the_same_opening(visitor, site):
    host, guest = visitor(), visitor()
    ann, bob = host.player(), guest.player()
    room = bob.do(ann.create(colours="alternate"), "join")
    host.open(room), guest.open(room)
    host.page.get_by_role("radio", name="Clock", exact=True).check()
    host.page.get_by_label("Time for each side").select_option(label="60 min")
    host.page.get_by_label("Added for each move").select_option(label="7 s")
    host.page.get_by_role("radio", name="XOT").check()
    expect(guest.page.get_by_role("main")).to_contain_text("60 minutes each, and 7 seconds")
    host.press("Start the game")

    room = ann.wait(room, lambda room: room["game"])
    opening = room["game"]["moves"]
    assert (len(opening), room["settings"]["clock"]) == (8, {"initial": 3600, "increment": 7})
    for mover in (host, guest):
        expect(face(mover, "black")).to_have_text("60:00")
        mover.dots.first.click()
    for tab in (host, guest):
        expect(face(tab, "black")).to_have_text(re.compile("^59:"))
        expect(face(tab, "white")).to_have_text("60:00")

    clocks.time_out(site, ann.get(room))
    expect(host.result).to_contain_text("ran out of time")
    expect(guest.result).to_contain_text("You win")
    host.press("Same opening")
    guest.result.get_by_role("button", name=re.compile("rematch", re.I)).first.click()
    again = ann.wait(room, lambda now: now["game"]["id"] != room["game"]["id"])["game"]
    assert (again["moves"], again["active_player"]) == (opening, bob.id)


def test_a_move_chosen_ahead_is_played_if_it_is_legal_and_can_be_cancelled(visitor, site):
    tab, rival = visitor(), site.player()
    me, room = tab.host(rival, clock=HOUR)

    def reply(square):
        return rival.move(
            rival.wait(room, lambda r: r["game"]["active_player"] == rival.id), square
        )

    tab.play("f5")
    expect(tab.moves).to_have_count(1)
    tab.square("e6").click()
    expect(tab.announcements).to_contain_text("e6")
    reply("f6")
    expect(tab.moves).to_have_text(["f5", "f6", "e6"])

    tab.square("a1").click()
    reply("f4")
    expect(tab.announcements).to_contain_text(re.compile("a1.*not"))
    tab.play("e3")
    expect(tab.moves).to_have_count(5)
    tab.square("g5").focus()
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator(".ahead")).to_be_visible()
    tab.page.keyboard.press("Escape")
    assert "g5" in reply("c5")["game"]["legal"]
    expect(tab.page.locator("[data-square=g5][data-legal]")).to_be_visible()
    assert len(me.get(room)["game"]["moves"]) == 6


def test_low_time_shows_tenths_and_is_announced_on_a_phone(phone, site):
    tab, rival = phone(), site.player()
    me, room = tab.host(rival, clock=HOUR)
    room = play(room, (me, rival), "f5f6")
    expect_finished(face(tab, "black"))
    expect(face(tab, "black")).to_have_accessible_name(re.compile(r"Black.* 59 minutes"))
    clocks.set_deadline(site, room, 9000)
    tab.page.reload()
    expect(face(tab, "black")).to_have_text(re.compile(r"^\d\.\d$"))
    expect(face(tab, "black")).to_have_attribute("data-low", "true")
    expect(tab.announcements).to_contain_text("seconds left")


def test_a_slow_link_says_how_long_the_player_thought_and_a_dropped_one_catches_up(visitor, site):
    with Link(site.port, round_trip=0.3) as link:
        tab, rival = visitor(link.url, network_fails=True), site.player()
        sent = []
        tab.page.on("websocket", lambda socket: socket.on("framesent", lambda it: sent.append(it)))
        me, room = tab.host(rival, clock=HOUR)
        room = play(room, (me, rival), "f5f6")
        until(lambda: me.get(room)["members"][0]["connected"])
        expect(tab.moves).to_have_count(2)
        tab.play("e6")
        room = rival.wait(room, lambda now: len(now["game"]["moves"]) == 3)
        assert [frame for frame in sent if '"think_ms"' in frame]

        link.cut()
        expect(tab.trouble).to_be_visible()
        room = rival.move(room, "f4")
        clocks.set_deadline(site, room, 30 * 60_000)
        link.mend()
        expect(face(tab, "black")).to_have_text(re.compile("^2[89]:"))
        tab.play("e3")
        rival.wait(room, lambda now: len(now["game"]["moves"]) == 5)


def test_games_by_days_are_listed_with_the_players_turn_first(phone, site):
    tab = phone()
    me, rivals = tab.player().sign_up(), [site.player().sign_up() for _ in range(2)]
    owed, waiting = (start_challenge(me, each, days=3, colour="black")[0] for each in rivals)
    me.move(waiting, "f5")
    tab.page.goto("/")
    games = tab.page.get_by_role("region", name="Correspondence")
    expect(games).to_contain_text("Your turn in 1")
    expect(games.get_by_role("link")).to_contain_text([each.name for each in rivals])
    expect_finished(games)
    rivals[1].move(rivals[1].get(waiting), "f6")
    expect(games).to_contain_text("Your turn in 2")
    games.get_by_role("link", name=rivals[0].name).click()
    tab.play("f5")
    until(lambda: ok(me.http.get(f"/rooms/{owed['id']}"))["game"]["moves"] == ["f5"])
    expect_finished(tab.status)
