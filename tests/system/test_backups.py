import asyncio
import json
import re
import secrets
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from redis.asyncio.connection import AbstractConnection
from websockets.exceptions import ConnectionClosed

from outflank_cli.backup import revival, save
from outflank_profile.history import handover
from outflank_profile.store import games, players
from outflank_runtime.redis import due, restoring, store
from tests.support.api import (
    PASSWORD,
    ok,
    play,
    refusal,
    rewards,
    start_challenge,
    start_game,
    start_ranked,
)
from tests.support.backups import back_up, outflank, restore, use_database
from tests.support.clustered import Clustered
from tests.support.data import EDGE_GAMES, ROOT, WIPE_OUT
from tests.support.populated import OPENING, Population, holds, populate, shown
from tests.support.running import Running
from tests.support.stored import record_of
from tests.support.waiting import until

FORMAT_1 = ROOT / "tests/data/format-1"
ENDING = WIPE_OUT.removeprefix(OPENING)


@pytest.fixture(scope="module")
def second_site(request, tmp_path_factory):
    kind = Clustered if request.config.getoption("clustered") else Running
    with kind(tmp_path_factory.mktemp("second"), {}) as stack:
        yield stack


def lose_redis(site):
    # Twice, since work that was in hand may write once more.
    for _ in range(2):
        site.redis.flushall()
        until(lambda: site.redis.exists("pulse"))


def lose_database(site, url):
    with site.without("archive"):
        use_database(site, url)
    visitor = site.player()
    until(lambda: visitor.http.get(f"/games/{'a' * 16}").status_code == 404)


def emptied(site, url):
    site.redis.delete(restoring.KEY)
    let_go(site)
    lose_redis(site)
    lose_database(site, url)
    return site


@pytest.fixture
def empty(second_site, postgres):
    """On PostgreSQL, while `doubled` is on SQLite."""
    return emptied(second_site, postgres.new_database())


def let_go(site):
    """Until Redis has let go of every game."""
    until(lambda: not any(site.redis.scan_iter("game:*")))


def sign_in(site, name):
    return site.player().http.post("/sign-in", json={"name": name, "password": PASSWORD})


def ranked_games(player):
    """By every count that the site keeps."""
    history = player.fetch(f"/players/{player.id}/games")["games"]
    me, points = player.me(), player.fetch(f"/players/{player.id}")["ratings"]
    assert me["ranked_games"] == len(history) == len(points)
    for period in ("all", "week"):
        place = player.fetch("/leaderboards/rating", period=period)["me"]
        assert (place and place["score"]) == (me["rating"]["value"] if history else None)
    return len(history)


def test_a_busy_site_is_backed_up_and_goes_on_in_an_empty_one(empty, doubled):
    stray = empty.player()
    stray_room, own_push_key = stray.create("local"), stray.fetch("/me/push")["key"]
    pair = [doubled.player(gateway=each) for each in (0, 1)]
    made, done, finished = populate(doubled, f" {secrets.token_hex(2)}"), threading.Event(), []

    def keep_playing():
        while not done.is_set() and len(finished) < 19:  # they fit a page of history
            finished.append(play(start_game(*pair), pair, WIPE_OUT))

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing)
        before = shown(doubled.url, made)
        at_least = until(lambda: len(finished))
        saved = outflank("backup", "-", "--data", doubled.data)
        done.set()
        playing.result()
    assert saved.returncode == 0, saved.stderr
    for who, mode in (("Bob", "ranked"), ("Bot", "online"), ("guest", "teams")):
        doubled.player(made.tokens[who]).do({"id": made.rooms[mode]}, "resign")

    began = time.time() * 1000
    restored = outflank("restore", "-", "--data", empty.data, input=saved.stdout)
    assert restored.stderr.startswith("Restored "), restored.stderr
    until(lambda: made.rooms["ranked"] in [each["id"] for each in stray.fetch("/rooms")["rooms"]])
    assert shown(empty.url, made) == before
    assert stray.get({"id": made.rooms["online"]})["game"]["deadline"] > began + 120_000
    assert stray.fetch("/me/push")["key"] == pair[0].fetch("/me/push")["key"] != own_push_key
    assert stray.move(stray_room, "f5")["game"]["moves"] == ["f5"]
    assert ok(sign_in(empty, made.names["Ann"]))["player"]["id"] == made.ids["Ann"]

    # The game that was under way, if there was one, ends here. Then both count the same games.
    pair = [empty.player(each.token) for each in pair]
    for room in pair[0].fetch("/me/rooms")["rooms"]:
        if room["game"]:
            rewards(stray, play(room, pair, WIPE_OUT[2 * len(room["game"]["moves"]) :]))

    def counted(player):
        history = player.fetch(f"/players/{player.id}/games")["games"]
        return player.me()["games_played"], [each["game"]["id"] for each in reversed(history)]

    played = [each["game"]["id"] for each in finished]
    agreed = [(count, played[:count]) for count in range(at_least, len(played) + 1)]
    until(lambda: counted(pair[0]) == counted(pair[1]) in agreed)


def test_games_by_days_clocks_pools_and_ties_are_restored(empty, doubled, tmp_path):
    ann, bob, cy = (doubled.player().sign_up() for _ in range(3))
    room, *sides = start_ranked(ann, bob, pool="blitz")
    rewards(ann, play(room, sides, WIPE_OUT))
    letters = play(start_challenge(ann, bob, days=3, rated=True)[0], (ann, bob), OPENING)
    xot = start_game(bob, cy, clock={"initial": 3600}, opening="xot")
    for mover in (bob, cy, bob):
        xot = mover.move(xot, xot["game"]["legal"][0])
    ann.tie(bob, "follow"), bob.tie(ann, "follow"), ann.tie(cy, "block")
    ok(cy.challenge(bob, days=7))
    cy.seek(pool="correspondence")
    asked = (ann, "/me"), (bob, "/challenges"), (cy, "/leaderboards/rating_blitz")
    before = [who.fetch(path) for who, path in asked]
    restore(empty, back_up(doubled, tmp_path / "backup"))
    cy.http.delete("/queue")

    assert [empty.player(who.token).fetch(path) for who, path in asked] == before
    ann, bob, cy = (empty.player(each.token) for each in (ann, bob, cy))
    circle = ann.fetch("/me/friends")
    assert [(each["id"], each["friend"]) for each in circle["following"]] == [(bob.id, True)]
    assert [each["id"] for each in circle["blocked"]] == [cy.id]
    assert cy.fetch("/queue", pool="correspondence")["waiting"]
    assert [each["id"] for each in cy.fetch("/players", name=ann.name)["players"]] == [ann.id]
    found = cy.get(xot)["game"]
    assert (found["moves"], found["given"]) == (xot["game"]["moves"], 8)
    assert found["clocks"]["black"] == xot["game"]["clocks"]["black"]
    assert letters["id"] in [each["id"] for each in ann.fetch("/me/rooms")["rooms"]]
    assert ann.get(letters)["game"]["deadline"] > letters["game"]["deadline"]
    assert rewards(ann, play(letters, (ann, bob), ENDING))["black"]["rating"]["after"] > 1500


def delete(site, player):
    player.http.post("/me/delete", json={"password": PASSWORD}).raise_for_status()
    until(lambda: not site.redis.exists(players.keys(player.id).player))


@contextmanager
def counting(site, monkeypatch):
    """Meanwhile, keys all over the store are raised in turn, as a result goes from key to key."""
    keys, done = [f"count:{each}" for each in range(9)], threading.Event()

    def count():
        while not done.is_set():
            for key in keys:
                site.redis.incr(key)

    async def with_snapshots_apart(self, *command, **options):
        if command[0] == "PSYNC":
            await asyncio.sleep(0.05)
        await send(self, *command, **options)

    send = AbstractConnection.send_command
    monkeypatch.setattr(AbstractConnection, "send_command", with_snapshots_apart)
    with ThreadPoolExecutor() as pool:
        pool.submit(count)
        until(lambda: site.redis.exists(keys[-1]))
        try:
            yield keys
        finally:
            done.set()
    site.redis.delete(*keys)


def test_what_happens_between_the_two_parts_is_all_in_it(empty, doubled, tmp_path, monkeypatch):
    *pair, leaver = [doubled.player().sign_up() for _ in range(3)]
    rewards(leaver, play(lost := leaver.create("local"), [leaver], WIPE_OUT))
    room = play(start_ranked(*pair)[0], pair, OPENING)
    heir, dump = doubled.player(), save._dump

    def meanwhile():
        rewards(heir, play(room, pair, ENDING))
        delete(doubled, leaver)
        heir.sign_up(leaver.name)
        # Long enough for Redis to have let go of the game, had it been allowed to.
        owed = map(games.owed_key, range(store.SHARDS))
        due = max(at for key in owed for _, at in doubled.redis.zrange(key, 0, -1, withscores=True))
        until(lambda: time.time() > due / 1000 + 2 * handover.ROUND_SECONDS)

    async def dump_and_wait(*args):
        await dump(*args)
        await asyncio.to_thread(meanwhile)

    until(lambda: not doubled.redis.exists(games.game_key(lost["game"]["id"])))
    monkeypatch.setattr(save, "_dump", dump_and_wait)
    with counting(doubled, monkeypatch) as keys:
        back_up(doubled, tmp_path / "backup")
    restore(empty, tmp_path / "backup")

    counts = [int(empty.redis.get(key)) for key in keys]
    assert (counts == sorted(counts, reverse=True), counts[0] - counts[-1] <= 1) == (True, True)
    let_go(empty)
    assert [ranked_games(empty.player(each.token)) for each in pair] == [1, 1]
    visitor = empty.player()
    assert visitor.http.get(f"/players/{leaver.id}").status_code == 404
    assert visitor.http.get(f"/games/{lost['game']['id']}").status_code == 404
    assert ok(sign_in(empty, leaver.name))["player"]["id"] == heir.id


class Past:
    """A backup, and after it a game's end, a deletion, a ban and a sign-up."""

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
        let_go(site)
        assert self.banned.id in self.leaders()
        self.file = back_up(site, file)

        rewards(self.pair[0], play(self.ended, self.pair, ENDING))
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
    assert past.pair[0].get(past.running)["game"]["id"] == past.running["game"]["id"]

    lose_database(empty, url := f"sqlite:///{tmp_path}/archive.sqlite3")
    assert past.history() == []
    assert "2 archived games" in (said := past.restore("--archive-only")), said
    assert ("kept out: 1 deleted" in said, past.history()) == (True, earlier)
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as database:
        assert sorted(database.execute("SELECT deleted FROM departures")) == [(0,), (1,)]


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


def play_on(site, made, mode, ending):
    """Finish a running game, or against the computer play a move and get its reply."""
    room = {"id": made.rooms[mode]}
    everyone = [site.player(made.tokens[who]) for who in ("Ann", "Bob", "API")]
    everyone += [site.player(made.tokens[who]) for who in ("guest", "other guest")]
    room = everyone[0].get(room)
    if mode != "computer":
        room = play(room, everyone, ending)
        rewards(everyone[0], room)
        return room
    guest, before = everyone[3], len(room["game"]["moves"])
    guest.move(room, room["game"]["legal"][0])
    return guest.wait(room, lambda room: len(room["game"]["moves"]) >= before + 2)


def test_the_snapshot_of_format_1_opens_whole_and_can_be_played_on(
    second_site, database_url, monkeypatch
):
    empty = emptied(second_site, database_url)
    # Its rooms between people would have expired a day after it was made.
    monkeypatch.setattr(revival, "is_given_time_back", lambda room: True)
    restore(empty, FORMAT_1 / "site.backup")
    # A review's answer has no sentences, and names its deciding move differently.
    written = re.sub(r'"sentence": "[^"]*", ', "", (FORMAT_1 / "contents.json").read_text())
    # A rating's deviation has grown since, with each week.
    written = re.sub(r'"deviation": \d+, ', "", written)
    contents = json.loads(written.replace('"decided_at"', '"deciding_move"'))
    made, owed = Population(**contents["population"]), contents["unconfirmed"]
    assert holds(contents["shown"], shown(empty.url, made)) == contents["shown"]
    let_go(empty)
    assert holds(contents["shown"], shown(empty.url, made)) == contents["shown"]

    ann = empty.player(ok(sign_in(empty, "test ann"))["token"])
    refusal(sign_in(empty, "Test Banned"), 403, "banned")
    refusal(sign_in(empty, "Test Deleted"), 403, "wrong_secret")
    recovery = {"name": "Test Bob", "recovery_code": made.recovery_code, "new_password": PASSWORD}

    owed_to = [empty.player(token) for token in owed["tokens"]]
    rewards(ann, {"id": owed["room"]})
    assert [each.me()["ranked_games"] for each in owed_to] == [1, 1]
    for board, places in contents["boards"].items():
        page = ann.fetch(f"/leaderboards/{board}")["places"]
        listed = {each["player"]["name"]: each["score"] for each in page}
        assert listed.items() >= places.items()
        assert listed.keys() - places.keys() <= {"Test Cy", "Test Di"}  # the unconfirmed result's
    until(lambda: not empty.redis.exists(players.keys(contents["half_deleted"]).player))
    empty.player().sign_up("Test Half deleted")

    assert (
        ok(empty.player(made.tokens["Bob"]).http.post("/queue"))["room"]["id"]
        == made.rooms["ranked"]
    )
    ending = EDGE_GAMES["shortest"]["moves"][8:]
    for mode in ("ranked", "online", "teams", "local"):
        assert play_on(empty, made, mode, ending)["game"]["result"]["winner"] == "black"
    play_on(empty, made, "computer", "")
    assert ann.me()["ranked_games"] == 2
    assert len(ann.do({"id": made.rooms["lobby"]}, "join")["members"]) == 2
    assert ok(ann.http.post("/recover", json=recovery))["player"]["id"] == made.ids["Bob"]
