import pytest

from outflank_contracts.ids import new_id
from outflank_room.store import directory
from tests.support.api import ok, play, refusal, start_game
from tests.support.waiting import until

DEFAULTS = {
    "turn_seconds": 30,
    "player_limit": 2,
    "min_level": None,
    "allow_guests": True,
    "forfeit_on_timeouts": True,
    "listed": False,
    "colours": "random",
}


def ids(player, path):
    return [room["id"] for room in ok(player.http.get(path))["rooms"]]


def test_the_host_changes_only_the_settings_that_are_named(ann):
    room = ann.create()
    assert (room["settings"], room["game"], room["host"]) == (DEFAULTS, None, ann.id)
    ann.do(room, "settings", turn_seconds=None, min_level=3)
    changed = DEFAULTS | {"turn_seconds": None, "min_level": 3, "player_limit": 8}
    assert ann.do(room, "settings", player_limit=8)["settings"] == changed


@pytest.mark.parametrize(
    ("setting", "rule"),
    [
        *(
            ({"turn_seconds": bad}, "whole number of seconds from 3 to 120")
            for bad in (2, 121, 2.5, 0, "30", True)
        ),
        *(({"player_limit": bad}, "2 to 8 players") for bad in (1, 9, None)),
        ({"colours": "green"}, "'random', 'alternate' or 'fixed'"),
    ],
)
def test_a_bad_setting_is_refused_with_its_rule(ann, setting, rule):
    assert rule in refusal(
        ann.http.post("/rooms", json={"mode": "online", **setting}), 422, "malformed"
    )
    room = ann.create()
    assert rule in refusal(ann.send(room, "settings", **setting), 422, "malformed")
    assert ann.get(room) == room


def test_only_the_host_runs_the_room_and_only_between_games(ann, bob):
    room = bob.do(ann.create(), "join")
    commands = {"settings": {"turn_seconds": 5}, "start": {}, "remove": {"player": bob.id}}
    for command, body in commands.items():
        assert "Only the host" in refusal(bob.send(room, command, **body), 403, "not_host")
    ann.do(room, "start")
    for command, body in commands.items():
        assert "during a game" in refusal(ann.send(room, command, **body), 409, "game_running")


def test_a_ninth_player_is_refused_but_may_watch(site, ann, bob):
    room = start_game(ann, *(site.player() for _ in range(7)))
    assert [each["colour"] for each in room["game"]["players"]] == ["black", "white"] * 4
    assert "all 8 seats" in refusal(bob.send(room, "join"), 409, "room_full")
    assert bob.get(room) == room


def test_guests_and_low_levels_are_told_why_they_cannot_sit(ann, bob):
    room = ann.create(allow_guests=False)
    assert "Sign in" in refusal(bob.send(room, "join"), 403, "guests_blocked")
    ann.do(room, "settings", allow_guests=True, min_level=2)
    assert "level 2, and yours is 1" in refusal(bob.send(room, "join"), 403, "level_too_low")


def test_a_listed_room_is_public_while_someone_is_in_it(ann, bob):
    private, public = ann.create(), ann.create(listed=True)
    until(lambda: public["id"] in ids(bob, "/rooms"))
    assert private["id"] not in ids(bob, "/rooms")
    ann.do(public, "leave")
    until(lambda: public["id"] not in ids(bob, "/rooms"))


def test_a_player_is_led_back_to_their_unfinished_games(ann, bob):
    solo, online = ann.create("local"), start_game(bob, ann)
    assert ids(ann, "/me/rooms") == [online["id"], solo["id"]]
    bob.do(online, "resign")
    assert ids(ann, "/me/rooms") == [solo["id"]]


def test_leaving_forfeits_and_hands_over_the_room(ann, bob):
    room = ann.do(play(start_game(ann, bob), [ann, bob], "f5f6"), "leave")
    assert (room["game"]["result"], room["host"]) == ({"winner": "white", "reason": "left"}, bob.id)
    assert "nobody here to play Black" in refusal(bob.send(room, "rematch"), 409, "team_empty")


def test_there_are_phrases_but_no_free_text(ann, bob):
    room = ann.do(ann.create(), "say", phrase="good_luck")
    assert room["remarks"] == [
        {"number": 1, "player": {"id": ann.id, "name": ann.name}, "phrase": "good_luck"}
    ]
    refusal(ann.send(room, "say", phrase="<b>hi</b>"), 422, "malformed")
    refusal(bob.send(room, "say", phrase="hello"), 403, "not_seated")


def test_refused_joins_never_hide_a_running_game_from_its_player(site, ann, bob):
    room, stranger = start_game(ann, bob), site.player()
    closed = stranger.create("local")
    refusal(ann.send(closed, "join"), 403, "seats_fixed")
    for _ in range(directory.SHOWN):
        refusal(ann.send({"id": new_id()}, "join"), 404, "no_such_room")
    assert ids(ann, "/me/rooms") == [room["id"]]
    refusal(ann.http.post("/analysis", json={}), 403, "in_live_game")


def test_a_new_game_in_an_old_room_is_found_however_many_rooms_came_between(ann, bob):
    room = ann.do(start_game(ann, bob), "resign")
    for _ in range(directory.SHOWN):
        ann.create("local")
    ann.do(room, "start")
    assert ids(ann, "/me/rooms")[0] == room["id"]
