from collections import Counter
from functools import partial

import pytest

from outflank.room.v1.pairing_pb2 import Pairing, Seeker
from outflank_contracts import ids, pools
from outflank_contracts.terms import message_of
from outflank_room.pairing.keys import UNOPENED, Queue
from tests.support import clocks
from tests.support.api import Player, ok, play, refusal, rewards, start_game, start_ranked
from tests.support.data import EDGE_GAMES
from tests.support.races import together
from tests.support.waiting import until

FULL = EDGE_GAMES["five_passes"]["moves"]  # Black wins
CASUAL = {"pool": "rapid", "rated": False}


@pytest.fixture
def accounts(doubled):
    made = []

    def make(count):
        made.extend(doubled.player(gateway=n % 2).sign_up() for n in range(count))
        return made[-count:]

    yield make
    for each in made:
        each.http.delete("/queue")


def waiting_in(player, pool):
    counts = {each["pool"]: each for each in player.fetch("/pools")["pools"]}[pool]
    return counts["rated"], counts["casual"]


@pytest.mark.parametrize(("pool", "initial", "given"), [("bullet", 60, 0), ("xot", 300, 8)])
def test_a_pool_has_its_own_terms_rating_history_and_leaderboard(accounts, pool, initial, given):
    room, black, white = start_ranked(*accounts(2), pool=pool)
    game = room["game"]
    assert (game["terms"]["pool"], game["clocks"]["white"]) == (pool, initial * 1000)
    assert (game["given"], len(game["moves"]), room["mode"]) == (given, given, "ranked")
    for _ in range(12):
        mover = black if room["game"]["active_player"] == black.id else white
        room = mover.move(room, room["game"]["legal"][-1])
    assert rewards(black, white.do(room, "resign"))["black"]["rating"]["after"] == 1742

    me = black.me()
    assert {name: (it["value"], it["games"]) for name, it in me["pools"].items()} == dict.fromkeys(
        pools.POOLS, (1500, 0)
    ) | {pool: (1742, 1)}
    assert (me["rating"]["value"], me["ranked_games"]) == (1500, 1)
    assert black.fetch(f"/leaderboards/rating_{pool}")["me"]["score"] == 1742
    assert black.fetch("/leaderboards/rating")["me"] is None
    for asked, points in ((pool, [1742]), ("turn", [])):
        chart = black.fetch(f"/players/{black.id}", pool=asked)["ratings"]
        assert [each["rating"] for each in chart] == points
        assert black.fetch(f"/players/{black.id}/games", pool=asked)["score"]["games"] == len(
            points
        )
    again = start_ranked(black, white, pool=pool)[0]["game"]["players"]
    assert [(each["id"], each["rating"]["value"]) for each in again] == [
        (white.id, 1258),
        (black.id, 1742),
    ]


def test_a_guest_is_paired_unrated_and_only_with_others_who_chose_that(doubled, accounts):
    guest, (rated, casual) = doubled.player(), accounts(2)
    refusal(guest.http.post("/queue", json={"pool": "rapid"}), 403, "needs_account")
    refusal(
        guest.http.post("/queue", json={"pool": "correspondence", "rated": False}),
        403,
        "needs_account",
    )
    assert "bullet, blitz" in refusal(
        guest.http.post("/queue", json={"pool": "3+2"}), 422, "malformed"
    )
    assert (
        rated.seek(pool="rapid")["waiting"]["others"]
        == guest.seek(**CASUAL)["waiting"]["others"]
        == 0
    )
    until(
        lambda: (
            rated.seek(pool="rapid")
            and guest.seek(**CASUAL)
            and waiting_in(guest, "rapid") == (1, 1)
        )
    )
    room, *_ = start_ranked(guest, casual, **CASUAL)
    assert (room["mode"], room["game"]["terms"]["pool"]) == ("online", None)
    assert rewards(guest, play(room, (guest, casual), FULL))["black"]["rating"] is None


def test_seeking_every_pool_from_two_gateways_at_once_gives_everyone_one_game(doubled, accounts):
    players = accounts(8)
    tabs = [(each, "blitz") for each in players]
    tabs += [(Player(doubled.urls[1], each.token), "bullet") for each in players]

    def wait_for_game(tab, pool):
        return until(lambda: tab.seek(pool=pool)["room"])["id"]

    found = together(*(partial(wait_for_game, *tab) for tab in tabs))
    assert found[:8] == found[8:]
    assert set(Counter(found).values()) == {4}
    assert [len(each.fetch("/me/rooms")["rooms"]) for each in players] == [1] * 8


def test_a_seek_lasts_through_a_computer_game_and_ends_with_one_against_a_person(doubled):
    ann, bob = doubled.player(), doubled.player()
    ann.seek(**CASUAL)
    ann.create("computer")
    assert (
        ann.seek(**CASUAL)["waiting"]["pool"] == ann.fetch("/queue")["waiting"]["pool"] == "rapid"
    )
    start_game(ann, bob)
    assert ann.fetch("/queue")["waiting"] is None
    refusal(ann.http.post("/queue", json=CASUAL), 409, "in_live_game")


def test_after_ten_seconds_a_labelled_house_bot_is_offered_with_the_pools_terms(doubled):
    ann, queue = doubled.player(), Queue("xot", rated=False)
    assert not ann.seek(pool="xot", rated=False)["waiting"]["house_bot"]
    seeker = Seeker.FromString(doubled.redis.hget(queue.key, ann.id))
    seeker.since, seeker.seen_at = seeker.since - 10_100, seeker.seen_at + 60_000
    doubled.redis.hset(queue.key, ann.id, seeker.SerializeToString())
    assert ann.seek(pool="xot", rated=False)["waiting"]["house_bot"]

    room = ok(ann.http.post("/queue/bot", json={"pool": "xot"}))
    game = ann.wait(room, lambda room: room["game"]["active_player"] == ann.id)["game"]
    assert [(it["name"], it["bot"]) for it in game["players"] if it["id"] != ann.id] == [
        ("House bot", True)
    ]
    assert (room["level"], game["given"], game["terms"]["pool"]) == ("easy", 8, None)
    assert game["clocks"] == {"black": 300_000, "white": 300_000}
    assert ann.fetch("/queue")["waiting"] is None


def test_dodging_brings_a_wait_that_is_explained_and_spares_the_other_player(accounts):
    dodger, victim = accounts(2)
    for _ in range(3):
        dodger.do(start_ranked(dodger, victim, pool="blitz")[0], "resign")
    answer = dodger.http.post("/queue", json={"pool": "bullet"})
    assert "voided or abandoned 3 paired games" in refusal(answer, 429, "dodging")
    assert 0 < int(answer.headers["retry-after"]) <= 30
    assert victim.seek(pool="blitz")["waiting"]


def test_colours_even_out_over_paired_games(doubled):
    ann, bob, blacks = doubled.player(), doubled.player(), []
    for _ in range(8):
        room, black, white = start_ranked(ann, bob, **CASUAL)
        white.do(play(room, (ann, bob), "f5d6"), "resign")
        blacks.append(black.id)
    assert all(one != other for one, other in zip(blacks[::2], blacks[1::2], strict=True))


def test_a_correspondence_seek_waits_for_its_absent_maker_beside_a_live_one(doubled, accounts):
    ann, bob, cat = accounts(3)
    ann.seek(pool="correspondence")
    ann.seek(pool="bullet")
    ok(ann.http.delete("/queue", params={"pool": "bullet"}))
    assert ann.fetch("/queue", pool="correspondence")["waiting"]["pool"] == "correspondence"
    room = bob.seek(pool="correspondence")["room"]
    assert (room["game"]["terms"]["days"], room["game"]["terms"]["pool"]) == (3, "correspondence")
    assert [each["id"] for each in ann.fetch("/me/rooms")["rooms"]] == [room["id"]]
    assert room["id"] not in [each["id"] for each in cat.fetch("/rooms")["rooms"]]

    play(room, (ann, bob), "f5")
    assert ann.seek(pool="correspondence")["waiting"]
    assert cat.seek(pool="correspondence")["room"]["id"] != room["id"]
    assert start_ranked(ann, cat, pool="blitz")


def test_a_pairing_whose_replica_died_still_becomes_a_game(doubled, accounts):
    pair = accounts(2)
    pairing = Pairing(
        room_id=ids.new_id(),
        players=[{"id": each.id, "name": each.name} for each in pair],
        at=clocks.now(doubled) - 3600_000,
        terms=message_of(pools.paired_in("correspondence")),
    )
    doubled.redis.hset(UNOPENED, pairing.room_id, pairing.SerializeToString())
    (room,) = until(lambda: pair[0].fetch("/me/rooms")["rooms"])
    assert room["id"] == pairing.room_id
    until(lambda: not doubled.redis.hexists(UNOPENED, room["id"]))
