"""A site is restored from its own earlier backup."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from outflank_profile.store import players
from outflank_runtime.redis import due, restoring, store
from tests.support.api import (
    PASSWORD,
    play,
    refusal,
    rewards,
    start_game,
    start_ranked,
)
from tests.support.backups import back_up, outflank
from tests.support.data import WIPE_OUT
from tests.support.moderation import Moderator, operator
from tests.support.populated import OPENING
from tests.support.stored import record_of
from tests.support.tournaments import Event
from tests.support.waiting import until
from tests.system.backups.steps import ENDING, delete, let_go, lose_database, lose_redis, sign_in


class Past:
    """A backup, and after it a game's and a tournament's end, a deletion, a ban and a sign-up."""

    def __init__(self, site, file):
        self.site = site
        *self.pair, self.deleted, self.banned = [site.player().sign_up() for _ in range(4)]
        for pair in (self.pair, [self.deleted, self.banned]):
            room, *sides = start_ranked(*pair)
            rewards(pair[0], play(room, sides, WIPE_OUT))
        self.own_game = play(self.deleted.create("local"), [self.deleted], WIPE_OUT)
        rewards(self.deleted, self.own_game)
        self.ended = play(start_game(*self.pair), self.pair, OPENING)
        self.running = play(self.pair[0].create("local"), self.pair[:1], OPENING)
        self.events = [Event(self.pair[0], over_the_board=True) for _ in range(2)]
        for event in self.events:
            event.do("rounds", pairings=[event.enter("Ann", "Bob")])
        let_go(site)
        assert self.banned.id in self.leaders()
        self.file = back_up(site, file)

        rewards(self.pair[0], play(self.ended, self.pair, ENDING))
        self.events[0].do("results", round=1, black="1", black_discs=40)
        until(lambda: self.pair[0].fetch("/me/tournaments", finished=True)["tournaments"])
        assert outflank("admin", "ban", self.banned.id, "--data", site.data).returncode == 0
        delete(site, self.deleted)
        self.newcomer = site.player().sign_up()
        until(lambda: record_of(site, self.banned).ban_is_noted)
        let_go(site)

    def leaders(self):
        return {it["player"]["id"] for it in self.pair[0].fetch("/leaderboards/rating")["places"]}

    def history(self):
        found = self.pair[0].fetch(f"/players/{self.pair[0].id}/games")["games"]
        return [each["game"]["id"] for each in found]

    def restore(self, *flags):
        done = outflank("restore", self.file, "--data", self.site.data, *flags)
        assert done.returncode == 0, done.stderr
        return done.stderr

    def check_the_tournaments(self):
        ended, running = self.events
        assert ended.wait(lambda it: it["finished"])["rounds"][0][0]["black_discs"] == 40
        assert running.do("results", round=1, black="1", black_discs=20)["finished"]

    def check_the_departed(self):
        site, visitor = self.site, self.site.player()
        for gone in (self.deleted, self.banned):
            assert gone.http.get("/me").status_code == 401
        refusal(sign_in(site, self.banned.name), 403, "banned")
        refusal(sign_in(site, self.deleted.name), 403, "wrong_secret")
        assert self.leaders() == {each.id for each in self.pair}
        assert visitor.http.get(f"/players/{self.deleted.id}").status_code == 404
        assert visitor.http.get(f"/games/{self.own_game['game']['id']}").status_code == 404
        until(lambda: not site.redis.exists(players.keys(self.deleted.id).player))
        visitor.sign_up(self.deleted.name)

    def check_the_game_that_ended(self):
        """It stays as it ended, and isn't played again."""
        game, ann = self.ended["game"], self.pair[0]
        assert ann.get(self.ended)["game"]["result"]["reason"] == "void"
        assert (len(self.history()), self.history()[0]) == (2, game["id"])
        assert ann.fetch(f"/games/{game['id']}")["result"]["reason"] == "board"


def test_redis_is_lost_and_then_the_database(empty, tmp_path):
    past = Past(empty, tmp_path / "backup")
    earlier = past.history()[1:]
    lose_redis(empty)
    assert "kept out: 1 deleted and 1 banned" in past.restore()
    past.check_the_departed()
    past.check_the_game_that_ended()
    past.check_the_tournaments()
    assert past.pair[0].get(past.running)["game"]["id"] == past.running["game"]["id"]

    lose_database(empty, url := f"sqlite:///{tmp_path}/archive.sqlite3")
    assert past.history() == []
    assert "2 archived games" in (said := past.restore("--archive-only")), said
    assert ("kept out: 1 deleted" in said, past.history()) == (True, earlier)
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as database:
        assert sorted(database.execute("SELECT deleted FROM departures")) == [(0,), (1,)]


def test_what_moderators_did_since_the_backup_stands(empty, tmp_path):
    mod, former, guest = Moderator(empty), Moderator(empty), empty.player()
    room, cheat, victim = start_ranked(empty.player().sign_up(), empty.player().sign_up())
    rewards(cheat, play(room, (cheat, victim), WIPE_OUT))
    mistake = mod.act("ban", victim, hours=None)
    let_go(empty)
    file = back_up(empty, tmp_path / "backup")

    mod.undo(mistake)
    until(lambda: not record_of(empty, victim).ban_is_noted)
    mod.act("refund", cheat)
    mod.act("rename", cheat, name="Reformed")
    ban = mod.act("ban", guest, hours=5)
    operator(empty, "Lift", player=former.id, measure="MEASURE_APPOINT")
    lose_redis(empty)
    assert outflank("restore", file, "--data", empty.data).returncode == 0

    assert guest.http.get("/me").json()["ban"]["until"] == ban["until"]
    refusal(former.http.get("/moderation/acts"), 403, "not_moderator")
    assert [each.id for each in operator(empty, "ListModerators").players] == [mod.id]
    assert mod.fetch(f"/players/{victim.id}")["rating"]["value"] == 1500
    until(lambda: cheat.me()["name"] == "Reformed")


def test_a_backup_replaces_a_site_that_is_in_use(empty, tmp_path):
    past = Past(empty, tmp_path / "backup")
    ann, newcomer = past.pair[0], past.newcomer
    refused = outflank("restore", past.file, "--data", empty.data)
    assert (refused.returncode, "--replace" in refused.stderr) == (1, True)
    seen = play(past.running, [ann], ENDING[:4])

    with newcomer.own_socket() as notices:
        assert "kept out: 1 deleted and 1 banned" in past.restore("--replace")
        with pytest.raises(ConnectionClosed, match="4401"):
            notices.next("never")
    assert newcomer.http.get("/me").status_code == 401
    past.check_the_departed()
    past.check_the_game_that_ended()
    past.check_the_tournaments()

    room = ann.get(seen)
    assert room["version"] > seen["version"]
    assert room["game"]["id"] != seen["game"]["id"]
    assert "".join(room["game"]["moves"]) == OPENING
    rewards(ann, play(room, [ann], ENDING))
    assert ann.me()["ranked_games"] == 1


def test_players_and_results_are_kept_out_while_a_restore_runs(second_site):
    site = second_site
    ann, bob, stranger = site.player().sign_up(), site.player(), site.player()
    room = play(start_game(ann, bob), [ann, bob], OPENING)
    site.redis.set(restoring.KEY, "a run")
    asked = {"name": ann.name, "password": PASSWORD}
    refusal(stranger.http.post("/sign-in", json=asked), 503, "restoring")
    refusal(stranger.http.post("/sign-up", json=asked | {"name": "Test Cy"}), 503, "restoring")
    # Someone whose record isn't there yet must not be told that their token is no good.
    stranger.use(f"{'a' * 16}.token")
    assert "being restored" in refusal(stranger.http.get("/me"), 503, "restoring")

    # The gateway remembers these two. Their result is sent, and falls due to be sent again.
    play(room, [ann, bob], ENDING)
    key = due.rooms_key(store.shard_of(room["id"]))
    again = site.redis.zscore(key, room["id"])
    until(lambda: site.redis.zscore(key, room["id"]) > again)
    assert record_of(site, ann).progress.games_played == 0
    site.redis.delete(restoring.KEY)
    until(lambda: ann.me()["games_played"] == 1)
