"""Silent connections, offers that lapse, and games that no number of newer rooms can hide."""

import pytest

from outflank_room.store import directory
from tests.support.api import ok, play, refusal, start_game
from tests.support.clocks import LONG_TURN, time_out
from tests.support.link import Link
from tests.support.waiting import until


@pytest.fixture
def link(site):
    with Link(int(site.url.rpartition(":")[2])) as link:
        yield link


def miss_a_turn(site, room, bob):
    """Black's time runs out, and Bob replies to the automatic move."""
    room = time_out(site, room)
    assert room["game"]["result"] is None
    return bob.move(room, room["game"]["legal"][0])


@pytest.fixture
def one_miss(site, ann, bob):
    """Ann is to move, and another timeout would forfeit."""
    room = play(start_game(ann, bob, turn_seconds=LONG_TURN), [ann, bob], "f5f6")
    room = miss_a_turn(site, room, bob)
    assert room["game"]["after_timeout"]
    return room


def test_a_socket_that_goes_silent_is_excused_even_with_a_miss_standing(
    site, ann, bob, link, one_miss
):
    with ann.socket(one_miss, link.url) as socket:
        socket.wait()
        link.stall()
        room = miss_a_turn(site, one_miss, bob)
        bob.wait(room, lambda now: not now["members"][0]["connected"])
        link.mend()
        room = bob.wait(room, lambda now: now["members"][0]["connected"])
    assert (room["game"]["result"], room["game"]["after_timeout"]) == (None, False)


def test_a_socket_that_answers_forfeits_on_its_second_timeout(site, ann, one_miss):
    with ann.socket(one_miss) as socket:
        socket.wait()
        game = time_out(site, one_miss)["game"]
    assert (game["result"], game["automatic"]) == ({"winner": "white", "reason": "timeout"}, [3])


def test_a_game_that_begins_while_a_socket_is_silent_is_void(site, ann, bob, link):
    room = play(start_game(ann, bob, turn_seconds=LONG_TURN), [ann, bob], "f5f6")
    bob.do(room, "resign")
    with bob.socket(room, link.url) as socket:
        socket.ask({"type": "rematch"})
        link.stall()
        room = ann.move(ann.do(room, "rematch"), "f5")
        game = time_out(site, room)["game"]
        link.mend()
    assert (game["result"]["reason"], game["moves"]) == ("void", ["f5"])


def test_an_offer_lapses_when_its_maker_begins_another_game(ann, bob):
    room = start_game(ann, bob)
    ann.do(room, "resign")
    ann.do(room, "rematch")
    ann.create("computer", level="beginner")
    room = bob.do(room, "rematch")
    assert [each["wants_rematch"] for each in room["members"]] == [False, True]
    assert room["game"]["result"]


def age_claims(site, player):
    """As if they had been made a minute ago."""
    key = f"rooms:{{{player.id}}}"
    for room_id in site.redis.zrange(key, 0, -1):
        site.redis.zincrby(key, -60_000, room_id)
    return key


def test_no_number_of_newer_rooms_hides_a_running_game(doubled):
    ann, bob = doubled.player(), doubled.player()
    solo, live = ann.create("computer", level="beginner"), start_game(ann, bob)
    lobbies = [ann.create()["id"] for _ in range(directory.SHOWN + directory.LOT)]
    for _ in ("unsorted", "shelved"):
        own = [room["id"] for room in ann.fetch("/me/rooms")["rooms"]]
        assert set(own[:-2]) == set(lobbies[2 - directory.SHOWN :])
        assert own[-2:] == [live["id"], solo["id"]]
        refusal(ann.http.post("/analysis", json={}), 403, "in_live_game")
        key = age_claims(doubled, ann)
        ann.fetch("/me/rooms")
        assert doubled.redis.zcount(key, 0, "+inf") == 0
    ann.do(live, "resign")
    refusal(ann.http.post("/analysis", json={}), 409, "counts_as_hint")
    ann.do(live, "start")
    refusal(ann.http.post("/analysis", json={}), 403, "in_live_game")


def test_a_teammate_who_is_out_has_no_game_to_go_back_to(site, ann, bob):
    cat = site.player()
    room = start_game(ann, bob, cat)
    cat.do(room, "resign")
    assert [len(each.fetch("/me/rooms")["rooms"]) for each in (ann, cat)] == [1, 0]


def test_a_seeker_whose_casual_game_begins_is_not_paired(site, ann, bob):
    cat = site.player().sign_up()
    assert ok(bob.sign_up().http.post("/queue"))["waiting"]
    start_game(ann, bob)
    assert ok(cat.http.post("/queue"))["room"] is None
    refusal(bob.http.post("/queue"), 409, "in_live_game")
    assert until(lambda: ok(cat.http.post("/queue"))["waiting"]["others"] == 0)
    cat.http.delete("/queue")
