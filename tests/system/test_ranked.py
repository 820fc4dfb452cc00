import asyncio
import subprocess
import sys
from functools import partial

import pytest

from outflank.room.v1.state_pb2 import Room
from outflank_profile.store import boards, players
from outflank_room.store.records import room_key
from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.settings import Settings
from tests.support import metrics
from tests.support.api import PASSWORD, Player, ok, play, refusal, rewards, start_game, start_ranked
from tests.support.data import ROOT, WIPE_OUT
from tests.support.link import Link
from tests.support.races import together
from tests.support.waiting import until


@pytest.fixture
def pair(doubled):
    return doubled.player().sign_up(), doubled.player(gateway=1).sign_up()


def standing(player):
    me = player.me()
    places = [
        player.fetch(f"/leaderboards/{board}", period=period)["me"]["score"]
        for board in ("rating", "experience")
        for period in ("all", "week")
    ]
    points = [each["rating"] for each in player.fetch(f"/players/{player.id}")["ratings"]]
    return me["rating"]["value"], me["reversi"]["experience"], me["ranked_games"], places, points


AFTER_ONE_GAME = [
    (1742, 50, 1, [1742, 1742, 50, 50], [1742]),
    (1258, 20, 1, [1258, 1258, 20, 20], [1258]),
]


def unconfirmed(doubled, room):
    return Room.FromString(doubled.redis.hget(room_key(room["id"]), "state")).unconfirmed


def test_a_ranked_game_has_fixed_rules_is_public_and_moves_both_ratings(doubled, pair):
    room, black, white = start_ranked(*pair)
    assert (room["mode"], room["settings"]["turn_seconds"]) == ("ranked", 30)
    until(lambda: room["id"] in [each["id"] for each in black.fetch("/rooms")["rooms"]])
    room = play(room, pair, WIPE_OUT[:4])
    refusal(black.send(room, "undo"), 403, "ranked_game")
    refusal(black.send(room, "hint", turn=room["game"]["turn"]), 403, "in_live_game")
    refusal(doubled.player().send(room, "join"), 403, "seats_fixed")

    given = rewards(black, play(room, pair, WIPE_OUT[4:]))
    assert given["black"] == {
        "experience": 50,
        "account_level": 2,
        "reversi_level": 2,
        "achievements": ["first_flip"],
        "equipment": ["ocean", "shell"],
        "rating": {"before": 1500, "after": 1742, "provisional": True},
        "withheld": None,
    }
    assert [standing(black), standing(white)] == AFTER_ONE_GAME
    until(lambda: room["id"] not in [each["id"] for each in black.fetch("/rooms")["rooms"]])
    assert ok(black.http.post("/queue"))["waiting"]["others"] == 0
    assert ok(black.http.delete("/queue")) == {"waiting": None, "room": None}


def test_neither_a_guest_nor_someone_in_a_live_game_can_queue(ann, bob):
    refusal(ann.http.post("/queue"), 403, "needs_account")
    start_game(ann.sign_up(), bob)
    refusal(ann.http.post("/queue"), 409, "in_live_game")


def test_queueing_from_two_tabs_each_gives_everyone_one_game(doubled):
    accounts = [doubled.player().sign_up() for _ in range(6)]
    tabs = accounts + [Player(doubled.urls[1], each.token) for each in accounts]

    def wait_for_game(tab):
        return until(lambda: ok(tab.http.post("/queue"))["room"])["id"]

    found = together(*(partial(wait_for_game, tab) for tab in tabs))
    assert found[:6] == found[6:]
    assert sorted(found.count(each) for each in set(found)) == [4, 4, 4]
    for account, room_id in zip(accounts, found, strict=False):
        assert [each["id"] for each in account.fetch("/me/rooms")["rooms"]] == [room_id]
        assert ok(account.http.delete("/queue"))["room"]["id"] == room_id


def test_a_result_delivered_again_changes_nothing(doubled, pair):
    def confirmations():
        name = "outflank_rpc_seconds_count"
        return metrics.total(doubled.data, "room", name, method="ConfirmResult", outcome="ok")

    async def deliver(payload):
        bus = Bus(Settings(**doubled.shared))
        await bus.connect("test")
        for copy in range(4):
            await queues.offer(bus, queues.RESULTS, f"copy{copy}", payload)
        await bus.close()

    room, *sides = start_ranked(*pair)
    with doubled.without("profile"):
        play(room, pair, WIPE_OUT)
        (result,) = unconfirmed(doubled, room)
        confirmed = confirmations()
        together(lambda: asyncio.run(deliver(result.SerializeToString())))
    until(lambda: confirmations() >= confirmed + 5)
    assert [standing(each) for each in sides] == AFTER_ONE_GAME


def test_a_result_waits_for_profile_until_after_a_rematch(doubled, pair):
    room, *sides = start_ranked(*pair)
    with doubled.without("profile"):
        play(room, pair, WIPE_OUT)
        rematch = [each.do(room, "rematch") for each in pair][-1]
        assert (rematch["mode"], rematch["game"]["result"]) == ("online", None)
        play(rematch, pair, "f5")
        assert pair[0].http.get("/me").headers["retry-after"]
    until(lambda: not unconfirmed(doubled, room))
    assert [standing(each) for each in sides] == AFTER_ONE_GAME


def test_a_result_counts_once_when_profile_is_killed_halfway_through_it(doubled, pair):
    if len(doubled.named("redis")) > 1:
        pytest.skip("a cluster's client goes round a proxy")
    room, *sides = start_ranked(*pair)
    first, second = (players.keys(each["id"]).games for each in room["game"]["players"])
    (profile,) = doubled.named("profile")
    direct, redis_port = profile.env, doubled.named("redis")[0].port
    # Its link to Redis stalls at the leaderboards: after one player's record, before the other's.
    with Link(redis_port, stall_on=boards.board_key(boards.ALL[0], None).encode()) as link:
        with doubled.without("profile"):
            url = direct["OUTFLANK_REDIS_URL"].replace(f":{redis_port}", f":{link.port}")
            profile.env = direct | {"OUTFLANK_REDIS_URL": url}
        play(room, pair, WIPE_OUT)
        until(lambda: link.is_stalled)
        with doubled.without("profile"):
            profile.env = direct
            assert (doubled.redis.zcard(first), doubled.redis.zcard(second)) == (1, 0)
    until(lambda: not unconfirmed(doubled, room))
    assert [standing(each) for each in sides] == AFTER_ONE_GAME


def test_a_leaderboard_is_paged_and_equal_scores_share_a_rank(site):
    def finish():
        ann, bob = site.player().sign_up(), site.player()
        rewards(ann, play(start_game(ann, bob), [ann, bob], WIPE_OUT))
        return ann, bob

    ann, guest = together(*[finish] * 27)[0]
    first = ann.fetch("/leaderboards/experience")
    pages = [ann.fetch("/leaderboards/experience", page=n + 1) for n in range(first["pages"])]
    places = [place for page in pages for place in page["places"]]
    assert len(first["places"]) == 25 < len(places)
    for place in places:
        assert place["rank"] == 1 + sum(other["score"] > place["score"] for other in places)
        assert not place["player"]["guest"]
    assert first["me"] in places
    assert first["me"]["player"]["id"] == ann.id
    assert guest.fetch("/leaderboards/experience")["me"] is None


def test_equipment_is_earned_before_it_is_used_and_names_no_game(ann, bob):
    def equip(**items):
        return ann.http.patch("/me/equipment", json=items)

    refusal(equip(surface="ocean"), 403, "item_locked")
    assert "felt, kaya" in refusal(equip(surface="classic"), 422, "no_such_item")
    ok(equip(stones="flat"))
    rewards(ann, play(start_game(ann, bob), [ann, bob], WIPE_OUT))
    inventory = equip(surface="ocean")
    assert (
        ok(inventory)["equipped"] == ann.me()["equipped"] == {"surface": "ocean", "stones": "flat"}
    )
    assert "reversi" not in (inventory.text + str(ann.fetch("/progression")["equipment"])).lower()


def test_the_example_bot_plays_labelled_as_one_and_stays_off_the_leaderboards(site, ann, bob):
    rewards(bob, play(start_game(bob.sign_up(), ann), [ann, bob], WIPE_OUT))
    assert bob.fetch("/leaderboards/experience")["me"]
    body = {"password": PASSWORD, "label": "example"}
    assert "become_bot" in refusal(bob.http.post("/me/tokens", json=body), 422, "malformed")
    made = ok(bob.http.post("/me/tokens", json=body | {"become_bot": True}))

    script, room = ROOT / "examples/bot.py", ann.create(turn_seconds=None)
    assert len(script.read_text().splitlines()) < 140
    command = [sys.executable, script, f"{site.url}/r/{room['id']}", made["token"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            assert ann.wait(room, lambda room: room["members"][1:])["members"][1]["bot"]
            ann.do(room, "start")
            while not (
                room := ann.wait(room, lambda room: room["game"]["active_player"] != bob.id)
            )["game"]["result"]:
                ann.move(room, room["game"]["legal"][0])
            assert bot.stdout.readline() == f"Game over: {room['game']['discs']}\n"
        finally:
            bot.kill()
    rewards(ann, room)
    assert bob.fetch("/leaderboards/experience")["me"] is None
    bob.http.delete(f"/me/tokens/{made['id']}")
    revoked = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert revoked.stderr == "That token is not valid any more.\n"
    bob.use(made["token"])
    refusal(bob.http.get("/me"), 401, "bad_token")
