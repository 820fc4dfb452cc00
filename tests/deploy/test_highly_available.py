import subprocess

import pytest
import yaml

from outflank_cli import programs
from outflank_runtime.process import redis_url
from tests.deploy.chart import environment, pod, render, selects, template
from tests.deploy.test_network_policies import allows
from tests.support.data import ROOT

FILES = [ROOT / "deploy/production.yaml", ROOT / "deploy/highly-available.yaml"]
KEDA = "autoscaling.keda.enabled=true"


@pytest.fixture(scope="module")
def kinds():
    return render(KEDA, "backups.enabled=true", files=FILES)


@pytest.fixture(scope="module")
def services():
    found = filter(None, yaml.safe_load_all(template(files=FILES).stdout))
    return {each["metadata"]["name"]: each["spec"] for each in found if each["kind"] == "Service"}


def test_each_sentinel_in_the_url_is_a_pod_of_its_own(kinds, services):
    given = environment(kinds, "room")["OUTFLANK_REDIS_URL"]
    url = redis_url.parse(given.replace("$(REDIS_PASSWORD)", "secret"))
    pods = [
        services[host]["selector"]["statefulset.kubernetes.io/pod-name"] for host, _ in url.nodes
    ]
    assert pods == [f"outflank-redis-{place}" for place in range(3)]
    assert not {host for host, _ in url.nodes} & {*pods}, "a pod's own name is in its hosts file"
    assert all(port in [it["port"] for it in services[host]["ports"]] for host, port in url.nodes)
    assert environment(kinds, "room")["OUTFLANK_NATS_REPLICAS"] == "3"


def test_turning_it_on_changes_nothing_that_redis_s_statefulset_forbids(kinds):
    def fixed(kinds):
        it = kinds["StatefulSet"]["redis"]
        free = "replicas", "template", "minReadySeconds"
        return it["metadata"]["name"], {key: it["spec"][key] for key in it["spec"].keys() - free}

    assert fixed(kinds) == fixed(render(files=FILES[:1]))


@pytest.mark.parametrize("store", ["redis", "nats"])
def test_a_drain_takes_one_node_at_a_time(kinds, store):
    budget = kinds["PodDisruptionBudget"][store]["spec"]
    assert (kinds["StatefulSet"][store]["spec"]["replicas"], budget["maxUnavailable"]) == (3, 1)
    assert selects(budget["selector"], pod(kinds, store)["metadata"]["labels"])


def test_the_nodes_reach_each_other_and_only_redis_s_users_reach_the_sentinels(kinds):
    def reaches(caller, callee, port):
        is_let_out = allows(kinds, caller, "egress", callee, port)
        return is_let_out and allows(kinds, callee, "ingress", caller, port)

    assert all(reaches("redis", "redis", port) for port in (6379, 26379))
    assert reaches("nats", "nats", 6222)
    assert all(reaches(each, "redis", 26379) for each in ("room", "profile", "backup"))
    assert not reaches("gateway", "redis", 26379)
    assert not reaches("room", "nats", 6222)


def test_keda_can_ask_each_node_of_nats_by_its_name(kinds, services):
    triggers = kinds["ScaledObject"]["ai-heavy"]["spec"]["triggers"]
    (name,) = {it["metadata"]["natsServerMonitoringEndpoint"].partition(".")[0] for it in triggers}
    assert services[name]["clusterIP"] == "None"
    assert kinds["StatefulSet"]["nats"]["spec"]["serviceName"] == name


def test_nats_accepts_its_configuration(kinds, tmp_path):
    (tmp_path / "nats.conf").write_text(kinds["ConfigMap"]["nats"]["data"]["nats.conf"])
    given = {
        it["name"]: it.get("value", "x")
        for it in pod(kinds, "nats")["spec"]["containers"][0]["env"]
    }
    env = {name: value.replace("$(NATS_PASSWORD)", "5k") for name, value in given.items()}
    env["POD"] = "outflank-bus-0"
    command = [programs.find(programs.NATS), "-t", "--config", tmp_path / "nats.conf"]
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_it_is_refused_beside_a_redis_of_your_own():
    refused = template("redis.external.url=valkey+sentinel://a/main", files=FILES)
    assert "redis.highlyAvailable is for the chart's own" in refused.stderr
