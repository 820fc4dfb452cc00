import shutil

import pytest
import yaml

from outflank_contracts.parts import PARTS, STORE_PORTS
from tests.deploy.chart import CHART, SERVICES, container, pod, render, selects

STORES = tuple(STORE_PORTS)


def rules(kinds, component, direction):
    labels = pod(kinds, component)["metadata"]["labels"]
    policies = (each["spec"] for each in kinds["NetworkPolicy"].values())
    (policy,) = (each for each in policies if selects(each["podSelector"], labels))
    assert direction.title() in policy["policyTypes"]
    return policy.get(direction, [])


def allows(kinds, component, direction, peer, port):
    labels = pod(kinds, peer)["metadata"]["labels"]
    for rule in rules(kinds, component, direction):
        peers = rule.get("from", rule.get("to"))
        if ("ports" not in rule or {"port": port} in rule["ports"]) and (
            not peers or any(selects(each["podSelector"], labels) for each in peers)
        ):
            return True
    return False


@pytest.fixture(scope="module")
def kinds():
    return render()


@pytest.mark.parametrize("caller", SERVICES + STORES)
def test_both_ends_allow_the_calls_that_a_part_makes_and_no_other(kinds, caller):
    expected = () if caller in STORES else PARTS[caller].reaches
    for callee in SERVICES + STORES:
        port = container(kinds, callee)["ports"][0]["containerPort"]
        assert allows(kinds, caller, "egress", callee, port) == (callee in expected), callee
        is_welcome = callee in expected or callee == "gateway"
        assert allows(kinds, callee, "ingress", caller, port) == is_welcome, callee


def test_the_backup_may_call_what_it_needs_and_nothing_may_call_it():
    kinds = render("backups.enabled=true")
    assert not rules(kinds, "backup", "ingress")
    for callee in SERVICES + STORES:
        port = container(kinds, callee)["ports"][0]["containerPort"]
        is_called = callee in ("redis", "nats", "archive")
        assert allows(kinds, "backup", "egress", callee, port) == is_called, callee
        is_welcome = is_called or callee == "gateway"
        assert allows(kinds, callee, "ingress", "backup", port) == is_welcome, callee


def test_a_part_that_nothing_calls_is_closed_to_all(tmp_path):
    listing = shutil.copytree(CHART, tmp_path / "chart") / "files/components.yaml"
    components = yaml.safe_load(listing.read_text())
    components["gateway"]["calls"].remove("timer")
    listing.write_text(yaml.safe_dump(components))
    kinds = render(chart=tmp_path / "chart")
    assert not allows(kinds, "timer", "ingress", "gateway", PARTS["timer"].port)


@pytest.mark.parametrize("store", STORES)
def test_only_the_users_of_an_external_store_may_leave_the_release(store):
    kinds = render(f"{store}.external.urlSecret=url", "backups.enabled=true")
    free = {name for name in SERVICES if {} in rules(kinds, name, "egress")}
    assert free == {name for name, part in PARTS.items() if store in part.stores}
    assert ({} in rules(kinds, "backup", "egress")) == (store != "postgres")


def test_only_profile_may_reach_the_push_services(kinds):
    def callers(kinds):
        ports = {name: [it["ports"] for it in rules(kinds, name, "egress")] for name in SERVICES}
        return {name for name in SERVICES if [{"port": 443}] in ports[name]}

    assert callers(kinds) == {"profile"}
    assert callers(render("networkPolicy.pushEgress=null")) == set()


def test_only_keda_may_read_the_monitoring_port_of_nats(kinds):
    def readers(kinds):
        ingress = rules(kinds, "nats", "ingress")
        return [
            peer for rule in ingress if {"port": 8222} in rule["ports"] for peer in rule["from"]
        ]

    assert readers(kinds) == []
    keda = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "keda"}}}
    assert readers(render("autoscaling.keda.enabled=true")) == [keda]
