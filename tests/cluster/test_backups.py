"""The commands of docs/operating.md and docs/backups.md."""

import json
import subprocess

from tests.cluster.playing import SHORTEST, persist, short_game
from tests.cluster.release import eventually
from tests.support.api import Player
from tests.support.data import squares

FROM_SCHEDULE = "--from=cronjob/outflank-backup"


def archived_game(release):
    ann = Player(release.url).sign_up()
    game_id = short_game(ann, Player(release.url))
    eventually(lambda: not release.has_in_redis(game_id))
    return ann, game_id


def lose_the_games(release, player, game_id):
    release.sql("TRUNCATE games, plays, tallies CASCADE")
    assert player.http.get(f"/games/{game_id}").status_code == 404


def assert_is_back(player, game_id):
    assert persist(lambda: player.http.get(f"/games/{game_id}"))["moves"] == squares(SHORTEST)
    assert len(persist(lambda: player.http.get(f"/players/{player.id}/games"))["games"]) == 1


def run_scheduled_job(release, name):
    release.kubectl("create", "job", name, FROM_SCHEDULE)
    eventually(lambda: {"succeeded", "failed"} & release.get("job", name)["status"].keys())
    assert "failed" not in release.get("job", name)["status"], release.kubectl(
        "logs", f"job/{name}"
    )


def test_the_scheduled_job_keeps_the_newest_backup_which_restores_from_the_volume(release):
    run_scheduled_job(release, "first")
    ann, game_id = archived_game(release)
    run_scheduled_job(release, "second")
    lose_the_games(release, ann, game_id)
    later = Player(release.url).sign_up()

    job = release.kubectl("create", "job", "shelf", FROM_SCHEDULE, "--dry-run=client", "-o=yaml")
    idle = {"containers": [{"name": "backup", "command": ["sleep", "7000"]}]}
    patch = json.dumps({"spec": {"template": {"spec": idle}}})
    job = release.kubectl("patch", "--local", "-f=-", "-o=yaml", "-p", patch, stdin=job)
    release.kubectl("create", "-f=-", stdin=job)
    release.kubectl("wait", "job/shelf", "--for=jsonpath={.status.ready}=1", "--timeout=5m")
    on_shelf = "exec", "job/shelf", "--"
    (name,) = set(release.kubectl(*on_shelf, "ls", "/backups").split()) - {"lost+found"}
    release.kubectl(*on_shelf, "outflank", "restore", "--replace", f"/backups/{name}")
    release.kubectl("delete", "job", "shelf", "--wait=false")

    assert_is_back(ann, game_id)
    eventually(lambda: later.http.get("/me").status_code == 401)


def test_a_backup_goes_out_and_in_through_the_profile_pod(release):
    ann, game_id = archived_game(release)
    where = f"--context={release.context}", f"--namespace={release.namespace}"
    outflank = "kubectl", *where, "exec", "-i", "deployment/outflank-profile", "--", "outflank"
    saved = subprocess.check_output([*outflank, "backup", "-"], input=b"")
    lose_the_games(release, ann, game_id)
    subprocess.run([*outflank, "restore", "--archive-only", "-"], input=saved, check=True)
    assert_is_back(ann, game_id)
