"""The oldest kind of backup still opens."""

import json
import re

from outflank_cli.backup import revival
from outflank_profile.store import players
from tests.support.api import (
    PASSWORD,
    ok,
    play,
    refusal,
    rewards,
)
from tests.support.backups import restore
from tests.support.data import EDGE_GAMES, ROOT
from tests.support.populated import Population, holds, shown
from tests.support.waiting import until
from tests.system.backups.steps import emptied, let_go, sign_in

FORMAT_1 = ROOT / "tests/data/format-1"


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
