"""The page says what is so: of a move that is stuck, an offer, a seat and a setting."""

import re

from playwright.sync_api import expect

from tests.support.api import play, start_game


def test_a_move_that_is_stuck_leaves_the_turn_and_the_clock_with_its_maker(visitor, site, link):
    tab, rival = visitor(link.url, network_fails=True), site.player()
    me, room = tab.host(rival, turn_seconds=60)
    play(room, [me, rival], "f5f6")
    expect(tab.moves).to_have_count(2)
    link.stall()
    expect(tab.trouble).to_be_visible()
    tab.play("e6")
    expect(tab.trouble).to_contain_text("e6 is not sent yet. Your clock is running.")
    expect(tab.square("e6")).to_have_accessible_name(re.compile("not sent yet"))
    expect(tab.page.locator(".side.black")).to_have_attribute("aria-current", "true")
    shown = tab.seconds_left()
    assert shown < 60
    expect(tab.timer).not_to_have_text(str(shown))
    link.mend()
    expect(tab.status).to_contain_text(f"{rival.name} to move")


def test_an_offer_goes_with_its_maker_and_the_focus_is_never_dropped(visitor, site):
    tab, rival = visitor(), site.player()
    me, room = tab.host(rival)
    play(room, [me, rival], "f5f6")
    expect(tab.moves).to_have_count(2)
    tab.press("Resign")
    tab.confirm("Resign")
    expect(tab.result.get_by_role("heading")).to_be_focused()

    rival.do(room, "rematch")
    tab.press("Decline")
    rival.wait(room, lambda now: now["members"][0]["declined_rematch"])
    rival.do(room, "rematch")
    tab.press("Accept rematch")
    expect(tab.square("d4")).to_be_focused()

    rival.do(room, "resign")
    tab.press("Rematch")
    expect(tab.button("Cancel rematch")).to_be_visible()
    tab.header.get_by_role("link").first.click()
    rival.wait(room, lambda now: not now["members"][0]["wants_rematch"])
    assert rival.do(room, "rematch")["game"]["result"]


def test_start_waits_for_what_was_typed_and_never_goes_ahead_without_it(visitor, site):
    tab, rival = visitor(), site.player()
    room = rival.do(tab.player().create(), "join")
    tab.open(room)
    seconds = tab.page.get_by_label("Seconds per turn")
    seconds.fill("150")
    tab.press("Start the game")
    expect(seconds).to_be_focused()
    expect(seconds).to_have_accessible_description(re.compile("3 to 120"))
    assert rival.get(room)["game"] is None
    seconds.fill("100")
    tab.press("Start the game")
    assert rival.wait(room, lambda now: now["game"])["settings"]["turn_seconds"] == 100


def test_someone_who_cannot_sit_is_told_why(visitor, site):
    tab, host, other = visitor(), site.player(), site.player().sign_up()
    me = tab.player()
    room = me.do(host.create(), "join")
    tab.open(room)
    host.do(room, "remove", player=me.id)
    expect(tab.page.locator(".lobby-head")).to_contain_text("The host removed you.")
    expect(tab.button("Take a seat")).to_have_count(0)

    listed = host.create(listed=True, allow_guests=False, min_level=2)
    tab.page.goto("/")
    card = tab.page.locator(f"a[href$='{listed['id']}']")
    expect(card).to_contain_text(re.compile(r"No guests · Level 2\+ Watch"))
    tab.open(start_game(host, other, allow_guests=False, player_limit=3))
    expect(tab.status).to_contain_text("doesn’t admit guests")  # noqa: RUF001
    host.do(listed, "leave")


def test_a_team_game_says_who_is_next_and_what_leaving_costs(visitor, site):
    tab, rival, mate = visitor(), site.player(), site.player()
    me, room = tab.host(rival, mate)
    expect(tab.status).to_contain_text(f"{mate.name} has Black’s next turn.")  # noqa: RUF001
    room = play(room, [me], "f5")
    expect(tab.page.locator(".side.black")).to_contain_text(mate.name)
    for command in ("leave", "join"):
        mate.do(room, command)
    tab.press("Room")
    expect(tab.dialog.locator(".seat", has_text=mate.name)).to_contain_text("Not in this game")
    tab.confirm("Leave")
    expect(tab.dialog).to_contain_text("won’t count")  # noqa: RUF001


def test_a_double_tap_on_undo_takes_back_one_move(visitor):
    tab = visitor(has_touch=True, is_mobile=True)
    me = tab.player()
    room = play(me.create("local"), [me], "f5f6e6")
    tab.open(room)
    # On a quick link, the first tap has been answered when the second comes.
    tab.button("Undo").click()
    expect(tab.moves).to_have_count(2)
    tab.button("Undo").dispatch_event("click", {"detail": 2})
    tab.play("d3")
    expect(tab.announcements).to_contain_text("Black played d3")
    assert me.get(room)["game"]["moves"] == ["f5", "f6", "d3"]
