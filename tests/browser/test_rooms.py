"""The lobby, and life in a room."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import LAN_HOST
from tests.support.api import PASSWORD, play, start_game
from tests.support.waiting import until


def test_a_room_works_over_plain_http_from_another_device(visitor, site):
    tab = visitor(f"http://{LAN_HOST}:{site.port}")
    tab.page.goto("/")
    assert not tab.page.evaluate("isSecureContext")
    tab.page.get_by_role("button", name="Play a friend").click()
    tab.press("Copy link")
    expect(tab.toast).to_have_text("Link copied.")

    friend = site.player()
    friend.do({"id": tab.page.url.split("/")[-1]}, "join")
    expect(tab.toast).to_have_text(f"{friend.name} sat down")
    field = tab.page.get_by_label("Minimum level")
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(tab.page.url)
    field.clear()
    tab.press("Start the game")
    expect(tab.timer).to_have_text(re.compile(r"\d"))


def test_the_hosts_settings_reach_everyone(visitor):
    host, guest = visitor(), visitor()
    me = host.player()
    room = me.create()
    host.open(room)
    guest.open(room)
    host.page.get_by_role("radio", name="Quick").check()
    host.page.get_by_role("radio", name="Alternate").check()
    host.page.get_by_role("radio", name="4", exact=True).check()
    host.page.get_by_role("switch", name="Allow guests").uncheck()
    shown = ["15 s a turn", "Standard", "Alternate", "4", "None", "No", "Yes", "No"]
    expect(guest.page.get_by_role("definition")).to_have_text(shown)


def test_a_guest_whom_a_room_does_not_admit_signs_up_there_and_sits_down(visitor, site):
    tab = visitor().open(site.player().create(allow_guests=False))
    expect(tab.page.get_by_text("Sign up or sign in for a seat")).to_be_visible()
    tab.page.get_by_role("main").get_by_role("button", name="Sign up").click()
    tab.submit("Create account", {"Name": "Latecomer", "Password": PASSWORD})
    tab.confirm("I have saved it")
    tab.press("Take a seat")
    expect(tab.page.get_by_role("group", name="Side 2")).to_contain_text("Latecomer")


@pytest.mark.parametrize("seconds", ["2", "121", "2.5", "0x10", "soon"])
def test_a_timer_out_of_range_is_refused_with_the_rule(visitor, seconds):
    tab = visitor()
    field = tab.open(tab.player().create()).page.get_by_label("Seconds per turn")
    field.fill(seconds)
    field.press("Enter")
    rule = "The timer is a whole number of seconds from 3 to 120."
    expect(field).to_have_accessible_description(rule)
    tab.page.get_by_role("radio", name="Quick").click()
    expect(field).to_have_value("15")
    expect(field).to_have_accessible_description("")


@pytest.mark.parametrize(
    ("label", "setting", "least", "most"),
    [("1手の秒数", "turn_seconds", 3, 120), ("最低レベル", "min_level", 1, 999)],
)
def test_a_number_setting_has_the_servers_limits_and_words_them_in_japanese(
    visitor, label, setting, least, most
):
    tab = visitor(locale="ja-JP")
    me = tab.player()
    room = me.create()
    field = tab.open(room).page.get_by_label(label)
    for allowed, refused in ((least, least - 1), (most, most + 1)):
        field.fill(str(allowed))
        field.press("Enter")
        me.wait(room, lambda now, wanted=allowed: now["settings"][setting] == wanted)
        field.fill(str(refused))
        field.press("Enter")
        expect(field).to_have_accessible_description(re.compile(f"{least}から{most}までの整数"))
        assert me.send(room, "settings", **{setting: refused}).status_code == 422


def test_someone_below_the_minimum_level_is_not_promised_a_seat(visitor, site):
    host = site.player()
    room = host.create(min_level=5)
    tab = visitor().open(room)
    expect(tab.page.get_by_text("needs Reversi level 5, and yours is 1")).to_be_visible()
    host.do(room, "settings", min_level=1)
    expect(tab.page.get_by_text("There is a seat for you.")).to_be_visible()


def test_the_next_host_is_told_so_when_the_host_leaves_during_a_game(visitor, site):
    host, tab = site.player(), visitor()
    room = start_game(host, tab.player(), site.player())
    tab.open(room)
    host.do(room, "leave")
    expect(tab.toast).to_have_text(f"{host.name} left the room. You are now the host.")


def test_someone_who_is_out_of_a_team_game_can_still_read_why(visitor, site):
    tab = visitor()
    me = tab.player()
    room = start_game(me, site.player(), site.player())
    me.do(room, "resign")
    expect(tab.open(room).status).to_contain_text("You resigned. Your team plays on.")


def test_teammates_take_turns_and_one_can_leave(visitor, site):
    host, rival, tab = site.player(), site.player(), visitor()
    me = tab.player()
    room = host.create(player_limit=4, colours="fixed", turn_seconds=None)
    rival.do(room, "join")
    tab.open(room).press("Join Black")
    expect(tab.page.get_by_role("group", name="Black")).to_contain_text(me.name)

    room = host.do(room, "start")
    expect(tab.status).to_contain_text(f"{host.name} to move")
    expect(tab.dots).to_have_count(0)
    play(room, [host, rival], "f5f6")
    tab.play("d3")
    expect(tab.announcements).to_contain_text("Black played d3")

    tab.press("Room")
    tab.press("Leave")
    expect(tab.dialog).to_contain_text("your team plays on without you")
    tab.confirm("Leave")
    expect(tab.page.get_by_role("button", name="Play a friend")).to_be_visible()
    game = host.get(room)["game"]
    assert game["result"] is None
    assert {each["id"]: each["out"] for each in game["players"]}[me.id] == "left"


def test_a_team_is_counted_without_those_who_dropped_out(visitor, site):
    tab, rival, mate = visitor(), site.player(), site.player()
    _, room = tab.host(rival, mate)
    score = tab.page.get_by_role("group", name="Score")
    expect(score).to_contain_text("Team of 2")
    mate.do(room, "resign")
    expect(score).not_to_contain_text("Team of")


def test_the_lobby_names_a_side_by_its_colour_only_if_that_is_known(visitor):
    tab = visitor()
    me = tab.player()
    room = me.create()
    sides = tab.open(room).page.get_by_role("heading", level=3)
    expect(sides).to_have_text(["Side 1", "Side 2"])
    me.do(room, "settings", colours="fixed")
    expect(sides).to_have_text(["Black", "White"])
    me.do(room, "join", team="white")
    expect(sides).to_have_text(["White", "Black"])


def test_the_host_removes_a_player(visitor):
    host, friend = visitor(), visitor()
    room, player = host.player().create(), friend.player()
    player.do(room, "join")
    friend.open(room)
    host.open(room).press(f"Remove {player.name}")
    host.confirm("Remove")
    expect(friend.toast).to_have_text("The host removed you from your seat.")
    expect(host.page.get_by_text("1 of 2 seats")).to_be_visible()
    expect(host.button("Start the game")).to_be_disabled()


def test_a_listed_game_can_be_found_and_watched(visitor, site):
    players, tab = [site.player(), site.player()], visitor()
    room = start_game(*players, listed=True)
    until(lambda: room["id"] in players[0].http.get("/rooms").text)
    tab.page.goto("/")
    tab.page.locator(f"a[href$='{room['id']}']").get_by_text("Watch").click()
    expect(tab.status).to_contain_text("You are watching.")
    tab.expect_board(play(room, players, "f5f6"))
    expect(tab.dots).to_have_count(0)
    expect(tab.button("Resign")).to_have_count(0)


def test_a_takeback_needs_consent(visitor):
    black, white = visitor(), visitor()
    _, room = black.host(white.player())
    white.open(room)
    black.play("f5")
    black.press("Take back")
    white.press("Decline")
    expect(black.toast).to_have_text("The takeback was not allowed.")
    expect(black.button("Take back")).to_be_disabled()

    white.play("f6")
    expect(black.moves).to_have_count(2)
    black.press("Take back")
    expect(white.page.locator(".prompt")).to_contain_text("asks to take back 2 moves.")
    white.press("Allow")
    expect(black.dots).to_have_count(4)
    expect(white.moves).to_have_count(0)


def test_phrases_are_shown_until_they_are_muted(visitor, site):
    tab, rival = visitor(), site.player()
    me, room = tab.host(rival)
    rival.do(room, "say", phrase="good_luck")
    expect(tab.toast).to_have_text(f"{rival.name}: Good luck!")

    tab.press("Chat")
    tab.page.get_by_role("switch", name="Mute other players").check()
    until(lambda: rival.send(room, "say", phrase="oops").is_success)
    tab.confirm("Thanks!")
    expect(tab.announcements).to_contain_text(f"{me.name}: Thanks!")
    expect(tab.announcements).not_to_contain_text("Oops!")


def test_the_host_returns_to_the_lobby_and_starts_a_new_game(visitor, site):
    tab, rival = visitor(), site.player()
    _, room = tab.host(rival)
    rival.do(room, "resign")
    expect(tab.result).to_contain_text("Game called off")
    tab.press("Lobby")
    tab.page.get_by_role("radio", name="Per turn").check()
    tab.page.get_by_role("radio", name="Relaxed").check()
    tab.press("Start the game")
    assert tab.seconds_left() > 35


@pytest.mark.parametrize(
    ("path", "heading"),
    [
        ("/r/nosuchroom", "This room is gone"),
        ("/p/nobody", "No such player"),
        ("/g/nothing", "No such game"),
        ("/nowhere", "Nothing on this square"),
    ],
)
def test_a_link_that_leads_nowhere_explains_itself(visitor, path, heading):
    page = visitor(refusals=True).page
    page.goto(path)
    expect(page.get_by_role("heading")).to_have_text(heading)
    page.get_by_role("link", name="Back to the home page").click()
    expect(page.get_by_role("button", name="Play a friend")).to_be_visible()
