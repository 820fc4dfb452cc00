"""A site of the release before the archive, upgraded. `.ci/cluster --format-1` runs this."""

import os
from pathlib import Path

import pytest
import yaml

from tests.cluster.playing import Table, finish_all, persist, playing, short_game, watching
from tests.cluster.release import CHART, Release, eventually
from tests.support.api import PASSWORD, Player, ok, play, rewards, start_ranked
from tests.support.data import EDGE_GAMES
from tests.support.history import unpack
from tests.support.populated import holds

TAG = os.environ.get("TEST_FORMAT_1_TAG")
STORES = "outflank-redis-0", "outflank-nats-0"

pytestmark = pytest.mark.skipif(not TAG, reason="TEST_FORMAT_1_TAG names no image of 03da403")


def install_format_1(release, folder):
    """Returns the flags that an upgrade with `--reuse-values` needs: only today's images."""
    images, values = (yaml.safe_load(Path(each).read_text()) for each in release.values)
    values |= images
    today = [f"--set=image.tag={values['image']['tag']}"]
    if postgres := values.pop("postgres", None):
        today.append(f"--set=postgres.image={postgres['image']}")
    del values["backups"]
    # Longer than the old pods take to go.
    values["extraEnv"] = [{"name": "OUTFLANK_LINGER_SECONDS", "value": "75"}]
    (folder / "yours.yaml").write_text(yaml.safe_dump(values))
    flags = f"--values={folder}/yours.yaml", f"--set=image.tag={TAG}", *release.WAIT
    release.helm("install", "outflank", str(unpack("03da403", "deploy/helm", folder)), *flags)
    release.find_site()
    return today


def test_a_site_of_format_1_opens_whole_and_outlasts_a_rollback(cluster, tmp_path):
    with Release(*cluster) as release:
        today = install_format_1(release, tmp_path)
        ann, bob, guest = (Player(release.url) for _ in range(3))
        room, *pair = start_ranked(ann.sign_up(), bob.sign_up())
        rewards(ann, play(room, pair, EDGE_GAMES["shortest"]["moves"]))
        games = [room["game"]["id"], short_game(ann, bob), short_game(guest, ann)]
        review = f"/games/{games[0]}/review"
        eventually(lambda: ok(ann.http.post(review))["complete"])
        paths = [review, *(f"/games/{each}" for each in games)]
        paths += [
            f"/players/{each.id}{end}" for each in (ann, bob, guest) for end in ("", "/games")
        ]
        shown = {path: ann.fetch(path) for path in paths}
        assert len(shown[f"/players/{ann.id}/games"]["games"]) == 3
        assert len(release.keys("game:{*}")) == 3

        def upgrade():
            old = release.pods().keys() - STORES
            release.helm("upgrade", "outflank", CHART, "--reuse-values", *today, *release.WAIT)
            eventually(lambda: not release.pods().keys() & old)

        def assert_whole():
            for path, old in shown.items():
                new = persist(lambda path=path: ann.http.get(path))
                assert holds(old, new) == old, path
            assert [each.me()["id"] for each in (bob, guest)] == [bob.id, guest.id]

        def stores():
            return [release.pods()[name]["metadata"]["uid"] for name in STORES]

        tables, first_stores = [Table(release.url), Table(release.url, "easy")], stores()
        with playing(tables, pause=10), watching(bob, f"/games/{games[1]}") as answers:
            upgrade()
            eventually(lambda: not release.keys("game:*"))
        print(f"Answers for an old game while it moved: {dict(answers)}")
        # A busy machine may ask for patience, but the game is never missing.
        assert answers.keys() - {503, "no answer"} == {200}
        assert all(table.moves for table in tables)
        assert release.count_archived() == 3
        assert not release.keys("player:*:games")
        finish_all(tables)
        assert_whole()
        ok(Player(release.url).http.post("/sign-in", json={"name": bob.name, "password": PASSWORD}))
        eventually(lambda: release.count_archived() == 5)

        # The last release can't see what has moved. The volume waits for the next upgrade.
        new = release.pods().keys() - STORES
        release.helm("rollback", "outflank", "1", *release.WAIT)
        eventually(lambda: not release.pods().keys() & new)
        assert persist(lambda: ann.http.get("/me"))["games_played"] == 3
        assert ann.http.get(f"/games/{games[1]}").status_code == 404
        assert ann.fetch(f"/players/{ann.id}/games")["games"] == []
        meanwhile = short_game(Player(release.url), Player(release.url))
        upgrade()
        assert_whole()
        eventually(lambda: not release.keys("game:*"))
        assert ann.fetch(f"/games/{meanwhile}")["id"] == meanwhile
        assert stores() == first_stores
        assert "generatedPassword" not in release.helm("get", "values", "outflank", "--all")
