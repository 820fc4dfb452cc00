"""It comes last, as it leaves the release highly available."""

import json

from tests.cluster.playing import Table, finish_all, playing
from tests.cluster.release import eventually
from tests.support.data import ROOT


def test_a_site_becomes_highly_available_and_loses_its_primary_in_mid_game(release):
    def primary():
        ask = "redis-cli", "-p", "26379", "sentinel", "get-master-addr-by-name", "outflank"
        address = release.kubectl("exec", "outflank-redis-1", "-c=sentinel", "--", *ask).split()[0]
        (spec,) = (it["spec"] for it in services if it["spec"]["clusterIP"] == address)
        return spec["selector"]["statefulset.kubernetes.io/pod-name"]

    def is_settled():
        status = release.get("statefulset", "outflank-redis")["status"]
        return status.get("updatedReplicas") == status["availableReplicas"] == 3

    def all_move_on():
        for table, count in [(each, len(each.moves)) for each in tables]:
            eventually(lambda table=table, count=count: len(table.moves) > count)

    tables = [Table(release.url, seed=1), Table(release.url, seed=2)]
    with playing(tables, pause=8):
        release.values.append(ROOT / "deploy/highly-available.yaml")
        release.chart("upgrade", "--set=drainSeconds=5")
        _free_the_volume_of_the_lone_nats(release)
        release.kubectl("rollout", "status", "deployment,statefulset", "--timeout=8m")
        services = release.get("services")["items"]
        for how in ([], ["--grace-period=0", "--force"]):
            eventually(is_settled)
            old = primary()
            release.kubectl("delete", "pod", old, *how)
            eventually(lambda: not is_settled())
            all_move_on()
            eventually(is_settled)
            assert primary() != old

    assert not any(table.result for table in tables)
    finish_all([*tables, Table(release.url, "easy")])
    for table in tables:
        eventually(lambda table=table: table.players[0].me()["games_played"] == 1)


def _free_the_volume_of_the_lone_nats(release):
    """A cluster that can't make volumes may have too few."""
    claim = "data-outflank-nats-0"
    volume = release.get("pvc", claim)["spec"]["volumeName"]
    is_kept = release.get("pv", volume)["spec"]["persistentVolumeReclaimPolicy"] == "Retain"
    release.kubectl("delete", "pvc", claim)
    if is_kept:
        unbound = json.dumps({"spec": {"claimRef": None}})
        release.kubectl("patch", "pv", volume, "--type=merge", "--patch", unbound)
