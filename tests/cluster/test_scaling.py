import json
import time

import yaml

from tests.cluster.playing import Table, playing
from tests.cluster.release import eventually

SEARCHES = "outflank_search_seconds_count"


def backlog_reader(release, stream):
    """Reads what the ScaledObject names, the way KEDA's JetStream scaler does."""
    flags = "--set=autoscaling.enabled=true,autoscaling.keda.enabled=true"
    scaled = release.chart("template", flags, "--show-only=templates/scaling/scaledobject.yaml")
    triggers = (each["metadata"] for each in yaml.safe_load(scaled)["spec"]["triggers"])
    (trigger,) = (each for each in triggers if each["stream"] == stream)
    host, port = trigger["natsServerMonitoringEndpoint"].split(":")
    service, namespace, _ = host.split(".")
    assert namespace == release.namespace

    def backlog():
        path = f"/jsz?acc={trigger['account']}&consumers=true&config=true"
        report = json.loads(release.read(f"services/{service}:{port}", path))
        account = named(report["account_details"], trigger["account"])
        detail = named(account["stream_detail"], stream)
        consumer = named(detail["consumer_detail"], trigger["consumer"])
        return consumer["num_pending"] + consumer["num_ack_pending"]

    return backlog, int(trigger["lagThreshold"])


def is_answered(room):
    return room["game"]["result"] or room["game"]["to_move"] == "black"


def named(items, name):
    return next(item for item in items if item["name"] == name)


def test_a_burst_of_master_games_asks_for_a_second_worker_which_shares_the_jobs(release):
    backlog, threshold = backlog_reader(release, "OUTFLANK_HEAVY")
    wanted, slots_in_a_pod = backlog_reader(release, "OUTFLANK_SLOTS")
    eventually(lambda: backlog() == 0)
    (first,), (light,) = release.pods("ai-heavy"), release.pods("ai-light")
    # One slot admits ten. They play faster than it expects of anyone new, so their jobs queue.
    masters = [Table(release.url, "master", strong=True) for _ in range(8)]
    easy = Table(release.url, "easy")

    def waits():
        name = "outflank_job_wait_seconds"
        return [
            release.metric(pod, f"{name}_{part}")
            for pod in (light, first)
            for part in ("sum", "count")
        ]

    before = waits()
    with playing([*masters, easy], pause=1):
        eventually(lambda: backlog() > threshold)
        eventually(lambda: wanted() > slots_in_a_pod)
        release.scale("ai-heavy", 2)
        (second,) = release.pods("ai-heavy").keys() - {first}
        done = release.metric(first, SEARCHES)
        eventually(lambda: release.metric(second, SEARCHES) >= 3)
        eventually(lambda: release.metric(first, SEARCHES) >= done + 3)
        eventually(lambda: len(easy.moves) >= 8)
    waited, jobs, heavy_waited, heavy_jobs = (a - b for a, b in zip(waits(), before, strict=True))

    # Easy never stood in Master's line. A comparison holds on a machine of any speed.
    print(f"Mean wait: Easy {waited / jobs:.3f} s, Master {heavy_waited / heavy_jobs:.1f} s")
    assert jobs >= 3
    assert waited / jobs < heavy_waited / heavy_jobs / 5

    # A worker that is scaled away in mid-burst exits cleanly and strands no game.
    release.kubectl("annotate", "pod", second, "controller.kubernetes.io/pod-deletion-cost=-1")
    with release.keeping(second), playing(masters, pause=1):
        eventually(lambda: backlog() > threshold)
        release.scale("ai-heavy", 1)
        assert eventually(lambda: release.ending(second))["exitCode"] == 0
    for table in masters:
        table.wait(is_answered)
    eventually(lambda: backlog() == 0)


def test_a_new_pod_gets_calls_from_clients_that_were_already_connected(release):
    (first,) = release.pods("room")
    release.scale("room", 2)
    ready_at = time.monotonic()
    (second,) = release.pods("room").keys() - {first}
    eventually(lambda: release.metric(second, "outflank_rpc_seconds_count", method="Renew"))
    print(f"The first call came {time.monotonic() - ready_at:.0f} s after the pod was ready")
    release.scale("room", 1)
