import hashlib

import pytest

from tests.cluster.playing import Table
from tests.cluster.release import Release, eventually
from tests.support.api import Player
from tests.support.tournaments import Event


def test_every_pod_runs_in_a_restricted_namespace_without_a_restart(release):
    statuses = [pod["status"]["containerStatuses"][0] for pod in release.pods().values()]
    assert len({status["name"] for status in statuses}) == 12
    assert all(status["ready"] and status["restartCount"] == 0 for status in statuses)


def test_helm_test_passes(release):
    said = release.helm("test", "outflank", "--logs")
    assert "Expert played" in said
    assert "The archive has both games" in said


def test_the_image_has_no_compiler_and_no_root(release):
    script = "id -u; for each in cc gcc g++ cmake node; do command -v $each; done; true"
    assert (
        release.kubectl("exec", "deployment/outflank-rules", "--", "sh", "-c", script) == "10001\n"
    )


def test_redis_wants_its_password(release):
    ping = ("env", "-u", "REDISCLI_AUTH", "redis-cli", "ping")
    assert "NOAUTH" in release.kubectl("exec", "outflank-redis-0", "--", *ping)


def test_postgresql_wants_its_password(release):
    script = "pg_dump -w -h outflank-postgres -U outflank 2>&1; true"
    said = release.kubectl("exec", "deployment/outflank-archive", "--", "sh", "-c", script)
    assert "no password supplied" in said


@pytest.mark.parametrize("level", [None, "expert"], ids=["two people", "against Expert"])
def test_a_whole_game_is_played_and_recorded(release, level):
    table = Table(release.url, level)
    with table.players[0].socket(table.room) as socket:
        table.finish()
        assert socket.wait(lambda room: room["game"]["result"])["game"]["moves"] == table.moves
    eventually(lambda: table.players[0].me()["games_played"] == 1)


def test_a_tournament_has_its_game_played_and_goes_to_the_archive(release):
    event = Event(Player(release.url), opening=["f5"])
    event.join(Player(release.url), Player(release.url))
    event.resign(event.do("start")["rounds"][0][0])
    eventually(lambda: event.director.fetch("/me/tournaments", finished=True)["tournaments"])


def test_the_api_server_takes_the_optional_objects(release):
    flags = "autoscaling.enabled=true,ingress.enabled=true,ingress.host=reversi.example"
    objects = release.chart("template", "--set", f"{flags},monitoring.dashboard.enabled=true")
    said = release.kubectl("apply", "--dry-run=server", "--filename=-", stdin=objects)
    assert "horizontalpodautoscaler" in said
    assert "ingress" in said


def test_a_new_password_would_restart_postgresql_and_the_archive_together(release):
    password = release.get("secret", "outflank-postgres")["data"]["password"]
    for pod in (*release.pods("postgres").values(), *release.pods("archive").values()):
        checksum = pod["metadata"]["annotations"]["checksum/password"]
        assert checksum == hashlib.sha256(password.encode()).hexdigest()


def test_rendered_secrets_get_their_passwords_once(cluster):
    with Release(*cluster) as empty:
        parts = (f"--show-only=templates/stores/{each}.yaml" for each in ("secret", "passwords"))
        objects, seen = empty.chart("template", *parts), []
        for _ in range(2):
            empty.kubectl("apply", "--filename=-", stdin=objects)
            empty.kubectl(
                "wait", "job/outflank-secrets", "--for=condition=complete", "--timeout=4m"
            )
            empty.kubectl("delete", "job/outflank-secrets", "--ignore-not-found")
            seen.append({each["data"]["password"] for each in empty.get("secrets")["items"]})
        assert (len(seen[0]), seen[1]) == (3, seen[0])
