"""With two replicas each of gateway, room and timer, and the players on different gateways."""

from functools import partial

import pytest

from outflank_room.game.clocks import GRACE
from outflank_room.game.presence import COUNTDOWN
from outflank_room.store.records import room_key
from tests.support import clocks, metrics
from tests.support.api import ok, play, refusal, start_game
from tests.support.data import EDGE_GAMES
from tests.support.races import together
from tests.support.waiting import until

ACTS = {"method": "Act", "outcome": "ok"}


@pytest.fixture
def pair(doubled):
    return doubled.player(), doubled.player(gateway=1)


def last_seen(doubled, room, player, at):
    """Move the clock for one player: their last socket closed at this time."""
    key = room_key(room["id"])
    doubled.redis.hdel(
        key, *(field for field, _ in doubled.redis.hscan_iter(key, f"*{player.id}*"))
    )
    doubled.redis.hset(key, f"lease:{player.id}:test", f"{at} {at}")


@pytest.mark.parametrize("ms_left", [0, 5, 10, 20, 40])
def test_around_the_deadline_one_move_stands_and_the_opponent_gets_a_full_turn(
    doubled, pair, ms_left
):
    ann, bob = pair
    room = start_game(ann, bob, turn_seconds=clocks.LONG_TURN)
    clocks.set_deadline(doubled, room, ms_left - GRACE)
    # Any request lets time pass, so Bob's look races Ann's move as the timer's tick does.
    move = partial(ann.send, room, "moves", square="f5", turn=room["game"]["turn"])
    response, _ = together(move, partial(bob.get, room))
    game = bob.wait(room, lambda room: room["game"]["moves"])["game"]
    assert (len(game["moves"]), game["active_player"]) == (1, bob.id)
    assert game["deadline"] - game["turn_started_at"] == 1000 * clocks.LONG_TURN
    if response.is_success:
        assert (game["moves"], game["automatic"]) == (["f5"], [])
    else:
        assert response.json()["code"] in ("too_late", "stale_turn")
        assert game["automatic"] == [1]


@pytest.mark.parametrize("ms_left", [0, 10, 20, 40, 80])
def test_the_last_move_a_resignation_and_a_disconnect_expiry_make_one_result(
    doubled, pair, ms_left
):
    ann, bob = pair
    room = play(start_game(ann, bob), pair, EDGE_GAMES["shortest"]["moves"][:-2])

    def go_away(stored):
        stored.members[1].gone_at = clocks.now(doubled) + ms_left

    last_seen(doubled, room, bob, clocks.now(doubled) - COUNTDOWN)
    clocks.change_room(doubled, room, go_away)
    answers = together(
        partial(ann.send, room, "moves", square="c5", turn=room["game"]["turn"]),
        partial(bob.send, room, "resign"),
    )
    result = ann.get(room)["game"]["result"]
    succeeded = [answer.is_success for answer in answers]
    assert succeeded == [result["reason"] == reason for reason in ("board", "resigned")]
    for answer in answers:
        if answer.is_success:
            assert answer.json()["game"]["result"] == result
        else:
            refusal(answer, 409, "game_over")
    assert result["winner"] == "black"
    until(lambda: not clocks.stored_room(doubled, room).unconfirmed)
    assert ann.me()["games_played"] == bob.me()["games_played"] == 1


def test_both_asking_for_a_rematch_at_once_starts_one_game(pair):
    ann, bob = pair
    room = start_game(ann, bob, colours="alternate")
    for _ in range(10):
        ended = ann.do(room, "resign")
        answers = together(*(partial(each.do, room, "rematch") for each in (ann, bob, ann, bob)))
        room = ann.get(room)
        assert room["game"]["turn"] == ended["game"]["turn"] + 1
        assert {each["game"]["id"] for each in answers} - {ended["game"]["id"]} == {
            room["game"]["id"]
        }
        assert not any(member["wants_rematch"] for member in room["members"])


def test_two_tabs_moving_at_once_play_one_move(doubled, pair):
    room = start_game(*pair)
    for _ in range(10):
        game = room["game"]
        (mover,) = (each for each in pair if each.id == game["active_player"])
        moves = [
            partial(mover.send, room, "moves", square=s, turn=game["turn"]) for s in game["legal"]
        ]
        (stood,) = (ok(each) for each in together(*moves) if each.is_success)
        assert stood["game"]["moves"][:-1] == game["moves"]
        room = mover.get(room)
        assert room == stood
    calls = [each for each in metrics.samples(doubled.data, "room") if each.labels == ACTS]
    assert [each.value > 0 for each in calls if each.name.endswith("_count")] == [True, True], (
        "both replicas of room took part"
    )


def test_the_last_seat_goes_to_one_player(doubled):
    room = doubled.player().create()
    answers = together(
        *(partial(doubled.player(gateway=n % 2).send, room, "join") for n in range(6))
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_the_countdown_waits_for_a_players_last_socket_on_any_gateway(doubled, pair):
    ann, bob = pair
    room = play(start_game(ann, bob), pair, "f5f6")

    def gateways_with_ann():
        leases = doubled.redis.hscan_iter(room_key(room["id"]), f"lease:{ann.id}:?*")
        return sum(seen != ends for seen, ends in (lease.split() for _, lease in leases))

    with bob.socket(room) as watching, ann.socket(room, doubled.urls[1]) as second:
        second.wait()
        with ann.socket(room) as first:
            first.wait()
            assert gateways_with_ann() == 2
        until(lambda: gateways_with_ann() == 1)
        assert bob.get(room) == room
        second.close()
        gone = watching.wait(lambda room: room["game"]["players"][0]["forfeits_at"])
        assert gone["members"][0]["connected"] is False
        with ann.socket(room):
            back = watching.wait(lambda room: room["members"][0]["connected"])
        assert back["game"]["players"][0]["forfeits_at"] is None


def test_when_one_of_four_leaves_the_rotation_skips_them_and_the_record_keeps_them(doubled):
    ann, bob, cat, dan = players = [doubled.player(gateway=n % 2) for n in range(4)]
    room = play(start_game(*players), players, "f5f6")
    assert room["game"]["active_player"] == cat.id
    room, order = cat.do(room, "leave"), []
    while not room["game"]["result"]:
        order.append(room["game"]["active_player"])
        room = play(room, players, room["game"]["legal"][0])
    assert order[:4] == [ann.id, dan.id, ann.id, bob.id]
    assert cat.id not in order + [member["id"] for member in room["members"]]
    assert [(each["id"], each["colour"], each["out"]) for each in room["game"]["players"]] == [
        (ann.id, "black", None),
        (bob.id, "white", None),
        (cat.id, "black", "left"),
        (dan.id, "white", None),
    ]
    until(lambda: ann.me()["games_played"] and cat.me()["games_played"])
    record = ann.fetch(f"/games/{room['game']['id']}")
    assert [record["players"][each]["id"] for each in record["movers"]] == [ann.id, bob.id, *order]
    assert record["players"][2]["out"] == "left"
    assert ("first_flip" in ann.me()["achievements"], cat.me()["achievements"]) == (True, [])


def test_sockets_catch_up_and_the_computer_replies_when_nats_comes_back(doubled, pair):
    ann, bob = pair
    room, solo = start_game(ann, bob), ann.create("computer", level="easy")
    with bob.socket(room) as socket:
        socket.wait()
        with doubled.without("nats"):
            ann.move(room, "f5")
            ann.move(solo, "f5")
            socket.wait(lambda room: room["game"]["moves"] == ["f5"])
    ann.wait(solo, lambda room: len(room["game"]["moves"]) == 2)
