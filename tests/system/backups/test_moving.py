"""A site in use is backed up, and goes on in an empty one."""

import asyncio
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from redis.asyncio.connection import AbstractConnection

from outflank_cli.backup import save
from outflank_profile.history import handover
from outflank_profile.store import games
from outflank_runtime.redis import store
from tests.support.api import (
    ok,
    play,
    rewards,
    start_challenge,
    start_game,
    start_ranked,
)
from tests.support.backups import back_up, outflank, restore
from tests.support.data import WIPE_OUT
from tests.support.populated import OPENING, populate, shown
from tests.support.waiting import until
from tests.system.backups.steps import (
    ENDING,
    delete,
    let_go,
    sign_in,
)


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
    made, done, finished = populate(doubled, f" {secrets.randbelow(10_000)}"), threading.Event(), []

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
