"""Play goes on without the archive or its database, and every game gets there in the end."""

import asyncio
from contextlib import contextmanager

import pytest

from outflank.room.v1.state_pb2 import GameFinished
from outflank_profile.store import players
from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.settings import Settings
from tests.faults import wired
from tests.faults.wired import Wired
from tests.support import metrics
from tests.support.api import PASSWORD, ok, play, refusal, rewards, start_game, start_ranked
from tests.support.backups import outflank
from tests.support.clocks import stored_room
from tests.support.data import EDGE_GAMES, squares
from tests.support.postgres import Postgres
from tests.support.stored import has_let_go, wait_until_archived
from tests.support.waiting import until

SHORTEST = EDGE_GAMES["shortest"]["moves"]  # Black wins


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Postgres() as postgres, Wired(tmp_path_factory.mktemp("site"), None, postgres) as stack:
        yield stack
        assert stack.crashes() == []


def count(site, table, where="true"):
    url = site.named("archive")[0].env["OUTFLANK_DATABASE_URL"]
    return int(site.named("postgres")[0].ask(url, f"SELECT count(*) FROM {table} WHERE {where}"))


def finish(black, white):
    room = play(start_game(black, white), (black, white), SHORTEST)
    rewards(black, room)
    return room["game"]["id"]


def listed(player):
    return [each["game"]["id"] for each in player.fetch(f"/players/{player.id}/games")["games"]]


@contextmanager
def outage(site, how, name):
    (part,) = site.named(name)
    (wired.kill if how == "killed" else wired.pause)(part)
    try:
        yield
    finally:
        part.start() if how == "killed" else wired.resume(part)
        site.wait_for_archive()
        until(site.is_ready, 120)


@pytest.mark.parametrize(
    ("how", "name"), [("killed", "archive"), ("killed", "postgres"), ("frozen", "postgres")]
)
def test_games_are_played_read_and_kept_through_an_outage(site, how, name):
    ann, bob, newcomer = site.player().sign_up(), site.player().sign_up(), site.player()
    room, *pair = start_ranked(ann, bob)
    rewards(ann, play(room, pair, SHORTEST))
    wait_until_archived(site, old := room["game"]["id"])
    with outage(site, how, name):
        new = finish(ann, newcomer)
        until(lambda: metrics.total(site.data, "profile", "outflank_handover_failing"))
        assert ann.http.get(f"{site.url}/readyz").status_code == 200
        assert ann.fetch(f"/games/{new}")["moves"] == squares(SHORTEST)
        assert listed(newcomer) == [new]
        # Not a 404, nor a part that passes for the whole.
        for path in (f"/games/{old}", f"/players/{ann.id}/games", "/me/export"):
            refusal(ann.http.get(path), 503, "unavailable")
        assert ann.fetch(f"/players/{ann.id}")["lacks_ratings"]
        with site.without("nats", wait=False):
            site.lose_the_disk_of_nats()
    until(lambda: has_let_go(site), 60)
    assert (listed(ann), listed(newcomer)) == ([new, old], [new])
    profile = ann.fetch(f"/players/{ann.id}")
    assert (len(profile["ratings"]), profile["lacks_ratings"]) == (1, False)


def test_games_wait_in_the_stream_and_arrive_without_profile(site):
    before = count(site, "games")
    with site.without("archive", wait=False):
        finish(site.player(), site.player())
        wired.pause(profile := site.named("profile")[0])
    try:
        until(lambda: count(site, "games") == before + 1, 120)
    finally:
        wired.resume(profile)
        until(site.is_ready, 120)


def test_a_game_can_be_read_before_its_result_has_left_its_room(site):
    ann, bob = site.player(), site.player()
    with site.without("nats"):
        room = play(start_game(ann, bob), (ann, bob), SHORTEST)
        early = ann.fetch(f"/games/{room['game']['id']}")
        assert ann.me()["games_played"] == 0
    rewards(ann, room)
    wait_until_archived(site, early["id"])
    assert ann.fetch(f"/games/{early['id']}") == early
    assert not site.redis.keys("ended:*")


def test_a_result_that_comes_again_after_redis_let_go_counts_once(site):
    ann, bob = site.player(), site.player()
    room = play(start_game(ann, bob), (ann, bob), SHORTEST)
    rewards(ann, room)
    stored = stored_room(site, room)
    wait_until_archived(site, stored.game.id)
    before = ann.me()

    async def send_again():
        bus = Bus(Settings(**site.shared))
        await bus.connect("test")
        result = GameFinished(room_id=stored.id, mode=stored.mode, game=stored.game)
        await queues.offer(bus, queues.RESULTS, stored.game.id, result.SerializeToString())
        while (await queues.backlog(bus, queues.RESULTS))[0]:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await bus.close()

    asyncio.run(send_again())
    assert (ann.me(), listed(ann)) == (before, [stored.game.id])
    until(lambda: has_let_go(site))


def test_a_deletion_during_an_outage_reaches_the_archive_and_a_ban_waits_for_its_log(site):
    leaver, rival, cheat = site.player().sign_up(), site.player(), site.player().sign_up()
    alone = play(leaver.create("local"), [leaver], SHORTEST)["game"]["id"]
    shared = finish(leaver, rival)
    until(lambda: len(listed(leaver)) == 2 and has_let_go(site))
    before = count(site, "games")
    with site.without("archive"):
        assert leaver.http.post("/me/delete", json={"password": PASSWORD}).status_code == 204
        assert outflank("admin", "ban", cheat.id, "--data", site.data).returncode == 1
        site.player().sign_up(leaver.name)
    site.wait_for_all()
    refusal(rival.http.get(f"/games/{alone}"), 404, "no_such_game")
    until(lambda: not site.redis.exists(players.keys(leaver.id).player))
    assert count(site, "games") == before - 1
    assert [it["deleted"] for it in ok(rival.http.get(f"/games/{shared}"))["players"]] == [1, 0]
    assert outflank("admin", "ban", cheat.id, "--data", site.data).returncode == 0
    until(lambda: count(site, "departures", "NOT deleted") == 1)
    assert outflank("admin", "unban", cheat.id, "--data", site.data).returncode == 0
    until(lambda: count(site, "departures") == count(site, "departures", "deleted") == 1)


def test_the_wrong_database_is_complained_of_and_the_right_one_brings_all_back(site):
    ann, (archive,), (profile,) = site.player(), site.named("archive"), site.named("profile")
    wait_until_archived(site, game_id := finish(ann, site.player()))
    assert (listed(ann), "lacks games" in profile.log.read_text()) == ([game_id], False)
    right = archive.env
    wrong = right | {"OUTFLANK_DATABASE_URL": site.named("postgres")[0].new_database()}
    for env, games_shown in ((wrong, 0), (right, 1)):
        with site.without("archive"):
            archive.env = env
        answer = until(lambda: ann.http.get(f"/players/{ann.id}/games").json().get("score"))
        assert answer["games"] == games_shown
        until(lambda: "lacks games" in profile.log.read_text())
