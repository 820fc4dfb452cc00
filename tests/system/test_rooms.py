from outflank_contracts.ids import new_id
from outflank_room.store import directory
from tests.support.api import ok, refusal, start_game
from tests.support.waiting import until

DEFAULTS = {
    "turn_seconds": 30,
    "clock": None,
    "days": None,
    "opening": None,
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


def test_the_room_knows_a_guest_and_their_level(ann, bob):
    room = ann.create(allow_guests=False)
    refusal(bob.send(room, "join"), 403, "guests_blocked")
    ann.do(room, "settings", allow_guests=True, min_level=2)
    assert "yours is 1" in refusal(bob.send(room, "join"), 403, "level_too_low")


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
