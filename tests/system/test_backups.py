import json
import re
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from outflank_cli.backup import nodes, staging
from outflank_profile.store import players
from outflank_room.store.records import room_key
from outflank_runtime.redis import restoring
from tests.support.api import PASSWORD, ok, play, refusal, rewards, start_game, start_ranked
from tests.support.backups import back_up, outflank, restore
from tests.support.clustered import Clustered
from tests.support.data import ROOT
from tests.support.populated import OPENING, SHORTEST, Population, populate, shown
from tests.support.running import Running
from tests.support.waiting import until

FORMAT_1 = ROOT / "tests/data/format-1"


@pytest.fixture(scope="module")
def second_site(request, tmp_path_factory):
    kind = Clustered if request.config.getoption("clustered") else Running
    with kind(tmp_path_factory.mktemp("second"), {}) as stack:
        yield stack


@pytest.fixture
def empty(second_site):
    # Twice, since work that was in hand may write once more.
    for _ in range(2):
        second_site.redis.flushall()
        until(lambda: second_site.redis.exists("pulse"))
    return second_site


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
    stray_room = stray.create("local")
    pair = [doubled.player(gateway=each) for each in (0, 1)]
    made, done, finished = populate(doubled, f" {secrets.token_hex(2)}"), threading.Event(), []

    def keep_playing():
        while not done.is_set() and len(finished) < 19:  # they fit a page of history
            finished.append(play(start_game(*pair), pair, SHORTEST))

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
    assert stray.move(stray_room, "f5")["game"]["moves"] == ["f5"]
    assert ok(sign_in(empty, made.names["Ann"]))["player"]["id"] == made.ids["Ann"]

    # The game that was under way, if there was one, ends here. Then both count the same games.
    pair = [empty.player(each.token) for each in pair]
    for room in pair[0].fetch("/me/rooms")["rooms"]:
        if room["game"]:
            rewards(stray, play(room, pair, SHORTEST[2 * len(room["game"]["moves"]) :]))

    def counted(player):
        history = player.fetch(f"/players/{player.id}/games")["games"]
        return player.me()["games_played"], [each["game"]["id"] for each in reversed(history)]

    played = [each["game"]["id"] for each in finished]
    agreed = [(count, played[:count]) for count in range(at_least, len(played) + 1)]
    until(lambda: counted(pair[0]) == counted(pair[1]) in agreed)


def test_what_happens_just_behind_the_backup_is_all_in_it(empty, doubled, tmp_path, monkeypatch):
    monkeypatch.setattr(nodes, "BATCH", 4)
    accounts = [doubled.player().sign_up() for _ in range(6)]
    pairs, (leaver, renamed) = (accounts[:2], accounts[2:4]), accounts[4:]
    guests = [doubled.player(), doubled.player()]
    rewards(leaver, play(lost := leaver.create("local"), [leaver], SHORTEST))
    games = [play(start_ranked(*pair)[0], pair, OPENING) for pair in pairs]

    def finish(which):
        rewards(renamed, play(games[which], pairs[which], SHORTEST.removeprefix(OPENING)))

    def delete_and_take_name():
        leaver.http.post("/me/delete", json={"password": PASSWORD}).raise_for_status()
        until(lambda: not doubled.redis.exists(players.keys(leaver.id).player))
        guests[0].sign_up(leaver.name)

    def rename_and_take_name():
        outflank("admin", "rename", renamed.id, f"{renamed.name} 2", "--data", doubled.data)
        guests[1].sign_up(renamed.name)

    # Each happens as soon as one of its keys has been read, so that what was read is out of date.
    waiting = {
        (room_key(games[0]["id"]),): lambda: finish(0),
        tuple(players.keys(each.id).player for each in pairs[1]): lambda: finish(1),
        (players.keys(leaver.id).games,): delete_and_take_name,
        (players.keys(renamed.id).player,): rename_and_take_name,
    }

    def after_chunk(chunk):
        read = {entry.key.decode() for entry in chunk.entries}
        for keys in [keys for keys in waiting if read.intersection(keys)]:
            waiting.pop(keys)()

    back_up(doubled, tmp_path / "backup", after_chunk)
    assert not waiting
    monkeypatch.undo()
    restore(empty, tmp_path / "backup")

    visitor = empty.player()
    assert [ranked_games(empty.player(each.token)) for each in accounts[:4]] == [1, 1, 1, 1]
    assert [visitor.get(each)["game"]["result"]["winner"] for each in games] == ["black", "black"]
    assert visitor.http.get(f"/players/{leaver.id}").status_code == 404
    assert visitor.http.get(f"/games/{lost['game']['id']}").status_code == 404
    names = (leaver.name, renamed.name, f"{renamed.name} 2")
    holders = [ok(sign_in(empty, name))["player"]["id"] for name in names]
    assert holders == [guests[0].id, guests[1].id, renamed.id]


def test_players_are_kept_out_while_a_restore_runs(empty):
    ann = empty.player().sign_up()
    stranger = empty.player()
    empty.redis.set(restoring.KEY, "a run")
    asked = {"name": ann.name, "password": PASSWORD}
    refusal(stranger.http.post("/sign-in", json=asked), 503, "restoring")
    refusal(stranger.http.post("/sign-up", json=asked | {"name": "Test Cy"}), 503, "restoring")
    # Someone whose record isn't there yet must not be told that their token is no good.
    stranger.use(f"{'a' * 16}.token")
    assert "being restored" in refusal(stranger.http.get("/me"), 503, "restoring")


def holds(expected, actual):
    """`actual`, without the fields that answers have gained since `expected` was written."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {name: holds(expected[name], actual[name]) for name in expected if name in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return list(map(holds, expected, actual))
    return actual


def play_on(site, made, mode):
    """Finish a running game, or against the computer play a move and get its reply."""
    room = {"id": made.rooms[mode]}
    everyone = [site.player(made.tokens[who]) for who in ("Ann", "Bob", "API")]
    everyone += [site.player(made.tokens[who]) for who in ("guest", "other guest")]
    room = everyone[0].get(room)
    if mode != "computer":
        room = play(room, everyone, SHORTEST.removeprefix(OPENING))
        rewards(everyone[0], room)
        return room
    guest, before = everyone[3], len(room["game"]["moves"])
    guest.move(room, room["game"]["legal"][0])
    return guest.wait(room, lambda room: len(room["game"]["moves"]) >= before + 2)


def test_the_snapshot_of_format_1_opens_whole_and_can_be_played_on(empty, monkeypatch):
    # Its rooms between people would have expired a day after it was made.
    monkeypatch.setattr(staging, "is_given_time_back", lambda room: True)
    restore(empty, FORMAT_1 / "site.backup")
    # A review's answer has no sentences, and names its deciding move differently.
    written = re.sub(r'"sentence": "[^"]*", ', "", (FORMAT_1 / "contents.json").read_text())
    # A rating's deviation has grown since, with each week.
    written = re.sub(r'"deviation": \d+, ', "", written)
    contents = json.loads(written.replace('"decided_at"', '"deciding_move"'))
    made, owed = Population(**contents["population"]), contents["unconfirmed"]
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
    for mode in ("ranked", "online", "teams", "local"):
        assert play_on(empty, made, mode)["game"]["result"]["winner"] == "black"
    play_on(empty, made, "computer")
    assert ann.me()["ranked_games"] == 2
    assert len(ann.do({"id": made.rooms["lobby"]}, "join")["members"]) == 2
    assert ok(ann.http.post("/recover", json=recovery))["player"]["id"] == made.ids["Bob"]
