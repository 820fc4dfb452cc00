"""A backup with the first archive in it still opens, from either database into the other."""

import json
import re
import time

import pytest

from outflank_cli.backup import revival
from tests.support.api import ok, play, refusal, rewards
from tests.support.backups import restore
from tests.support.data import ROOT
from tests.support.populated import Population, holds, shown
from tests.support.tournaments import unfinished
from tests.system.backups.steps import ENDING, emptied, sign_in

FORMAT_2 = ROOT / "tests/data/format-2"
# What the site lets go of by itself, and a little before it does.
KEPT_DAYS = {
    "Eve /challenges": 13,
    "Moderator /moderation/reports": 179,
    "Moderator /moderation/acts?player={Hal}": 729,
}


def lasting_contents():
    # A rating's deviation has grown since, with each week.
    text = re.sub(r'"deviation": \d+, ', "", (FORMAT_2 / "contents.json").read_text("utf-8"))
    contents = json.loads(text)
    for asked, days in KEPT_DAYS.items():
        if time.time() > contents["taken_at"] + days * 24 * 3600:
            del contents["shown"][asked.format(**contents["population"]["ids"])]
    return contents


@pytest.mark.parametrize("source", ["sqlite", "postgresql"])
def test_the_snapshot_of_format_2_opens_whole_and_can_be_played_on(
    second_site, postgres, tmp_path, monkeypatch, source
):
    other = postgres.new_database() if source == "sqlite" else f"sqlite:///{tmp_path / 'db'}"
    empty = emptied(second_site, other)
    # Its rooms between people would have expired a day after it was made.
    monkeypatch.setattr(revival, "is_given_time_back", lambda room: True)
    restore(empty, FORMAT_2 / f"{source}.backup")
    contents = lasting_contents()
    made, expected = Population(**contents["population"]), contents["shown"]
    assert holds(expected, shown(empty.url, made, contents["also_asked"])) == expected

    refusal(sign_in(empty, "Test Banned"), 403, "banned")
    di = empty.player(ok(sign_in(empty, "test di"))["token"])
    assert (
        di.get({"id": made.rooms["clocked"]})["game"]["clocks"]["white"] == contents["white_clock"]
    )
    pair = di, empty.player(made.tokens["Eve"])
    letters = play(di.get({"id": made.rooms["correspondence"]}), pair, ENDING)
    assert rewards(di, letters)["black"]["rating"]["after"] > 1500

    (event,) = di.fetch("/me/tournaments")["tournaments"]
    second_round = ok(di.http.post(f"/tournaments/{event['id']}/rounds", json={}))
    assert (second_round["round"], len(unfinished(second_round))) == (2, 2)
