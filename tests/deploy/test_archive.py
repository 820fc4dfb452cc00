"""The archive's database, and the scheduled backups."""

import json
from contextlib import nullcontext

import pytest
import trustme

from outflank_archive.store.database import Away, Database
from outflank_runtime.process.settings import Settings
from tests.deploy.chart import SERVICES, container, environment, pod, render
from tests.support.postgres import Postgres

BACKUPS = "backups.enabled=true"
OWN_STORES = "redis.external.url=redis://cache,nats.external.url=nats://bus"


def mounted(kinds, component):
    """Each volume, by the path at which the container has it."""
    volumes = {each["name"]: each for each in pod(kinds, component)["spec"]["volumes"]}
    mounts = container(kinds, component)["volumeMounts"]
    return {each["mountPath"]: volumes.get(each["name"]) for each in mounts}


def claim_of_postgres(kinds):
    (claim,) = kinds["StatefulSet"]["postgres"]["spec"]["volumeClaimTemplates"]
    return claim


@pytest.mark.parametrize("key", ["passwordSecret", "external.urlSecret"])
def test_only_the_archive_gets_the_databases_password(key):
    kinds = render(f"postgres.{key}=sql-secret", BACKUPS)
    users = [*SERVICES, "backup", "redis", "nats"]
    assert [name for name in users if "sql-secret" in json.dumps(pod(kinds, name))] == ["archive"]
    assert "postgres" not in kinds["Secret"]


def test_the_archive_is_led_to_the_charts_postgresql(monkeypatch):
    kinds = render()
    service, url = kinds["Service"]["postgres"], "OUTFLANK_DATABASE_URL"
    monkeypatch.setenv(url, environment(kinds, "archive")[url])
    address = f"{service['metadata']['name']}:{service['spec']['ports'][0]['port']}"
    assert Settings().database_url == f"postgres://outflank:$(POSTGRES_PASSWORD)@{address}/outflank"


def test_a_private_authority_is_mounted_and_makes_tls_a_must():
    kinds = render("postgres.external.url=postgresql://me@sql/a,postgres.external.caSecret=ca")
    variables = environment(kinds, "archive")
    assert variables["OUTFLANK_DATABASE_URL"] == "postgresql://me@sql/a"
    assert variables["PGSSLMODE"] == "verify-full"
    folder, _, file = variables["PGSSLROOTCERT"].rpartition("/")
    secret = mounted(kinds, "archive")[folder]["secret"]
    assert secret == {"secretName": "ca", "items": [{"key": "ca.crt", "path": file}]}
    assert "postgres" not in kinds["StatefulSet"]


@pytest.fixture(scope="module")
def secured():
    """A server for 127.0.0.1, and the authority that vouches for it."""
    server, authority = Postgres("ssl=on", "ssl_cert_file=../a", "ssl_key_file=../a"), trustme.CA()
    pem = server.folder / "a"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    server.give(pem)
    with server:
        yield server, authority


@pytest.mark.parametrize("trouble", [None, "another authority", "another name"])
async def test_with_those_variables_the_archive_checks_the_server(
    secured, trouble, tmp_path, monkeypatch
):
    server, authority = secured
    given = environment(
        render("postgres.external.urlSecret=a,postgres.external.caSecret=ca"), "archive"
    )
    trusted = trustme.CA() if trouble == "another authority" else authority
    trusted.cert_pem.write_to_path(tmp_path / "ca.crt")
    url = server.url("postgres")
    monkeypatch.setenv("PGSSLMODE", given["PGSSLMODE"])
    monkeypatch.setenv("PGSSLROOTCERT", str(tmp_path / "ca.crt"))
    database = Database(url.replace("127.0.0.1", "localhost") if trouble == "another name" else url)
    try:
        with pytest.raises(Away) if trouble else nullcontext() as refused:
            await database.open()
    finally:
        await database.close()
    assert not trouble or "certificate verify failed" in refused.value.cause


def test_with_your_own_redis_and_nats_the_games_still_get_a_volume():
    kinds = render(OWN_STORES)
    assert list(kinds["StatefulSet"]) == ["postgres"]
    own = container(kinds, "postgres")
    data = next(each["value"] for each in own["env"] if each["name"] == "PGDATA")
    (mount,) = (each for each in own["volumeMounts"] if data.startswith(each["mountPath"] + "/"))
    assert mount["name"] == claim_of_postgres(kinds)["metadata"]["name"]


@pytest.mark.parametrize(
    ("given", "expected"),
    [((), None), (("nats",), "nats"), (("nats", "redis"), "redis")],
)
def test_new_claims_take_the_storage_class_of_the_older_ones(given, expected):
    kinds = render(BACKUPS, *(f"{each}.storage.className={each}" for each in given))
    for claim in (claim_of_postgres(kinds), kinds["PersistentVolumeClaim"]["backup"]):
        assert claim["spec"].get("storageClassName") == expected


@pytest.mark.parametrize("name", ["profile", "archive", "backup"])
def test_backups_have_a_disk_to_pass_through(name):
    assert mounted(render(BACKUPS), name)["/tmp"]["emptyDir"] == {}


def test_backups_run_one_at_a_time_onto_a_claim_that_outlives_the_release():
    kinds = render(BACKUPS, "backups.keep=3")
    assert kinds["CronJob"]["backup"]["spec"]["concurrencyPolicy"] == "Forbid"
    assert container(kinds, "backup")["command"][-3:] == ["/backups", "--keep", "3"]
    claim = kinds["PersistentVolumeClaim"]["backup"]["metadata"]
    assert claim["annotations"] == {"helm.sh/resource-policy": "keep"}
    volume = mounted(kinds, "backup")["/backups"]
    assert volume["persistentVolumeClaim"] == {"claimName": claim["name"]}
    assert kinds["Job"]["backup"]["spec"]["template"]["spec"]["volumes"] == [volume]


def test_the_job_that_binds_the_claim_is_renamed_when_it_changes():
    def name(tag):
        return render(BACKUPS, f"image.tag={tag}")["Job"]["backup"]["metadata"]["name"]

    assert name("a") == name("a") != name("b")


def test_backups_can_go_to_a_claim_of_yours():
    kinds = render(BACKUPS, "backups.existingClaim=mine")
    assert mounted(kinds, "backup")["/backups"]["persistentVolumeClaim"] == {"claimName": "mine"}
    assert "PersistentVolumeClaim" not in kinds
    assert "backup" not in kinds["Job"]


def test_the_backup_reaches_the_other_parts_as_profile_does():
    kinds = render(BACKUPS, "redis.external.urlSecret=url,redis.external.caSecret=ca")
    backup, profile = environment(kinds, "backup"), environment(kinds, "profile")
    assert backup.items() <= profile.items()
    assert {"OUTFLANK_REDIS_URL", "OUTFLANK_NATS_URL", "OUTFLANK_ARCHIVE_ADDRESS"} <= backup.keys()
    assert backup["OUTFLANK_REDIS_CA_FILE"].removesuffix("/ca.crt") in mounted(kinds, "backup")
