import json
import tomllib
from ipaddress import ip_network

import jsonschema
import pytest
import yaml

from outflank_room.limits.heavy import overbooking, scaling
from outflank_runtime.nats import queues
from outflank_runtime.process.settings import PREFIX, Settings
from tests.deploy.chart import CHART, SERVICES, environment, pod, render, selects, template
from tests.support.data import ROOT, shared

KEDA = "autoscaling.keda.enabled=true"
MONITORING = "monitoring.serviceMonitor.enabled=true,monitoring.alerts.enabled=true"
EXTERNAL = (
    "redis.external.urlSecret=redis-url,redis.external.cluster=true,redis.external.caSecret=ca",
    r"nats.external.url=tls://a:4222\,tls://b:4222,nats.external.replicas=3",
    "nats.external.caSecret=ca,nats.external.monitoringUrl=https://nats.bus:8222",
    "postgres.external.urlSecret=sql-url,postgres.external.caSecret=ca",
)


@pytest.mark.parametrize(
    ("setting", "key"),
    [
        ("services.room.replicas=0", "services/room/replicas"),
        ("services.room.replica=2", "'replica'"),
        ("services.rooms.replicas=2", "'rooms'"),
        ("services.redis.replicas=2", "'redis'"),
        ("services.timer=null", "'timer'"),
        ("services.room.slots=2", "'slots'"),
        ("services.ai-heavy.slots=many", "services/ai-heavy/slots"),
        ("services.gateway.resources.limits.memory=1GB", "limits/memory"),
        ("logLevel=loud", "logLevel"),
        ("publicUrl=reversi.example", "publicUrl"),
        ("tracing.sampleRatio=1.5", "tracing/sampleRatio"),
        ("ingress.enabled=true", "ingress/host"),
        ("httpRoute.enabled=true", "httpRoute/parentRefs"),
        ("redis.external.url=redis://:password@cache", "redis/external/url"),
        ("redis.external.url=redis://cache,redis.external.urlSecret=url", "external/urlSecret"),
        ("services.postgres.replicas=2", "'postgres'"),
        ("postgres.external.url=postgresql://me:password@sql/games", "postgres/external/url"),
        ("postgres.external.url=sqlite:///tmp/games", "postgres/external/url"),
        ("postgres.external.url=postgres://me@sql,postgres.external.urlSecret=a", "urlSecret"),
        ("postgres.external.caSecret=ca", "postgres.external.caSecret"),
        ("postgres.sharedBuffers=1Gi", "postgres/sharedBuffers"),
        ("backups.keep=0", "backups/keep"),
        ("backups.schedule=nightly", "backups/schedule"),
        ("autoscaling.minReplicas=9", "autoscaling.minReplicas"),
        (f"{KEDA},autoscaling.enabled=false", "autoscaling/keda/enabled"),
        (f"{KEDA},nats.external.url=nats://bus", "nats.external.monitoringUrl"),
    ],
)
def test_a_bad_value_is_refused_by_its_key(setting, key):
    done = template(setting)
    assert done.returncode != 0
    assert key in done.stderr


def test_the_defaults_need_no_crd_and_scale_the_heavy_pool_on_cpu():
    kinds = render()
    versions = {each["apiVersion"] for objects in kinds.values() for each in objects.values()}
    groups = "", "apps", "batch", "policy", "autoscaling", "networking", "rbac"
    assert {each.rpartition("/")[0].partition(".")[0] for each in versions} == set(groups)
    assert list(kinds["HorizontalPodAutoscaler"]) == ["ai-heavy"]
    unfixed = [name for name, each in kinds["Deployment"].items() if "replicas" not in each["spec"]]
    assert unfixed == ["ai-heavy"]


def test_the_chart_names_the_version_of_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == project["version"]


def test_keda_replaces_the_cpu_autoscaler_and_reads_the_heavy_queue():
    kinds = render(KEDA, "services.ai-heavy.slots=3", *EXTERNAL)
    assert "HorizontalPodAutoscaler" not in kinds
    scaled = kinds["ScaledObject"]["ai-heavy"]["spec"]
    assert scaled["scaleTargetRef"]["name"] == kinds["Deployment"]["ai-heavy"]["metadata"]["name"]
    assert scaled["triggers"][0]["metadata"] == {
        "natsServerMonitoringEndpoint": "nats.bus:8222",
        "useHttps": "true",
        "account": "$G",
        "stream": queues.HEAVY.stream,
        "consumer": queues.CONSUMER,
        "lagThreshold": "6",
    }
    jobs, slots = (each["metadata"] for each in scaled["triggers"])
    assert slots == jobs | {"stream": scaling.STREAM, "lagThreshold": "3"}


def test_the_cpu_autoscaler_acts_before_a_pool_that_is_full_stops_getting_busier():
    (metric,) = render()["HorizontalPodAutoscaler"]["ai-heavy"]["spec"]["metrics"]
    acts_at = 1.1 * metric["resource"]["target"]["averageUtilization"] / 100  # with its tolerance
    assert acts_at < overbooking.FULL - overbooking.TOLERANCE


def closed(schema):
    """The API server drops a field that a CRD doesn't know. Here that is an error."""
    if not isinstance(schema, dict):
        return schema
    schema = {key: closed(value) for key, value in schema.items()}
    is_record = schema.get("type") == "object" and "properties" in schema
    return {"additionalProperties": False} | schema if is_record else schema


@pytest.mark.parametrize(
    "file",
    [
        "keda.sh_scaledobjects",
        "monitoring.coreos.com_servicemonitors",
        "monitoring.coreos.com_prometheusrules",
    ],
)
def test_custom_objects_fit_their_definitions(file):
    crd = yaml.safe_load(shared(f"kubernetes/{file}.yaml").read_text())["spec"]
    (version,) = crd["versions"]
    schema = closed(version["schema"]["openAPIV3Schema"])
    for each in render(KEDA, MONITORING)[crd["names"]["kind"]].values():
        assert each["apiVersion"] == f"{crd['group']}/{version['name']}"
        jsonschema.Draft4Validator(schema).validate(each)


def test_external_stores_replace_the_charts_own_with_settings_that_services_accept(monkeypatch):
    kinds = render(*EXTERNAL, "tracing.endpoint=http://c:4318,publicUrl=https://reversi.example")
    assert not {"StatefulSet", "Secret"} & kinds.keys()
    variables = environment(kinds, "room")
    secret = {"secretKeyRef": {"name": "redis-url", "key": "url"}}
    assert variables.pop("OUTFLANK_REDIS_URL") == secret
    mounts = pod(kinds, "room")["spec"]["containers"][0]["volumeMounts"]
    files = {variables.pop(f"OUTFLANK_{store}_CA_FILE") for store in ("REDIS", "NATS")}
    assert files == {f"{mount['mountPath']}/ca.crt" for mount in mounts}
    assert {"redis_ca_file", "nats_ca_file"} <= Settings.model_fields.keys()
    for name, value in variables.items():
        assert name.removeprefix(PREFIX).lower() in Settings.model_fields
        monkeypatch.setenv(name, value)
    assert (Settings().redis_cluster, Settings().nats_replicas) == (True, 3)


def test_a_route_leads_to_the_gateways_and_its_proxy_is_believed():
    assert "OUTFLANK_TRUSTED_PROXIES" not in environment(render(), "gateway")
    kinds = render("httpRoute.enabled=true,httpRoute.parentRefs[0].name=edge,service.port=81")
    (rule,) = kinds["HTTPRoute"]["site"]["spec"]["rules"]
    assert rule["backendRefs"] == [
        {"name": kinds["Service"]["site"]["metadata"]["name"], "port": 81}
    ]
    assert "10.0.0.0/8" in environment(kinds, "gateway")["OUTFLANK_TRUSTED_PROXIES"]


@pytest.mark.parametrize("kind", ["LoadBalancer", "NodePort"])
def test_a_service_that_is_reached_from_outside_keeps_the_players_addresses(kind):
    assert "externalTrafficPolicy" not in render()["Service"]["site"]["spec"]
    balanced = render(f"service.type={kind}")["Service"]["site"]["spec"]
    assert balanced["externalTrafficPolicy"] == "Local"


def test_the_sites_port_says_that_it_takes_websockets():
    assert render()["Service"]["site"]["spec"]["ports"][0]["appProtocol"] == "kubernetes.io/ws"


@pytest.mark.parametrize(
    ("setting", "url"),
    [
        ("ingress.tlsSecret=tls", "https://reversi.example"),
        ("ingress.tlsSecret=tls,publicUrl=https://other.example", "https://other.example"),
        ("ingress.className=plain", None),
    ],
)
def test_a_site_with_a_certificate_knows_that_it_is_https(setting, url):
    kinds = render("ingress.enabled=true,ingress.host=reversi.example", setting)
    assert environment(kinds, "gateway").get("OUTFLANK_PUBLIC_URL") == url


def test_a_rendering_that_cannot_see_the_cluster_is_always_the_same():
    assert template().stdout == template().stdout
    kinds = render("nats.passwordSecret=own")
    empty = [it["metadata"]["name"] for it in kinds["Secret"].values() if "data" not in it]
    assert empty == kinds["Role"]["secrets"]["rules"][0]["resourceNames"]
    assert empty == ["outflank-postgres", "outflank-redis"]
    assert "Role" not in render(*EXTERNAL)


def test_kedas_autoscaler_and_the_cpus_can_take_each_others_place():
    own = render()["HorizontalPodAutoscaler"]["ai-heavy"]["metadata"]
    kedas = render(KEDA)["ScaledObject"]["ai-heavy"]["spec"]["advanced"]
    assert kedas["horizontalPodAutoscalerConfig"]["name"] != own["name"]
    assert own["annotations"] == {"validations.keda.sh/hpa-ownership": "false"}


def test_a_network_can_be_exempt_from_limits_beside_the_pod_itself(monkeypatch):
    variable = "OUTFLANK_EXEMPT_NETWORKS"
    usual = Settings().exempt_networks
    assert variable not in environment(render(), "gateway")
    given = environment(render("exemptNetworks={192.0.2.0/24}"), "gateway")
    monkeypatch.setenv(variable, given[variable])
    assert Settings().exempt_networks == (*usual, ip_network("192.0.2.0/24"))


def test_monitors_give_the_labels_that_the_alerts_select():
    kinds = render(MONITORING, "monitoring.labels.release=kps,monitoring.dashboard.enabled=true")
    for name in SERVICES:
        monitor, service = kinds["ServiceMonitor"][name], kinds["Service"][name]
        (endpoint,) = monitor["spec"]["endpoints"]
        assert monitor["metadata"]["labels"]["release"] == "kps"
        assert selects(monitor["spec"]["selector"], service["metadata"]["labels"])
        assert endpoint["port"] in [port["name"] for port in service["spec"]["ports"]]
        labels = {each["targetLabel"]: each["replacement"] for each in endpoint["relabelings"]}
        assert labels == {"job": "games/outflank", "component": name}
    own, backups = kinds["PrometheusRule"]["alerts"]["spec"]["groups"]
    cron_job = 'namespace="games", cronjob="outflank-backup"'
    for group, selector in ((own, 'job="games/outflank"'), (backups, cron_job)):
        for rule in group["rules"]:
            assert rule["expr"].count(selector) == rule["expr"].count("{")
    dashboard = kinds["ConfigMap"]["dashboard"]["data"]["outflank.json"]
    assert json.loads(dashboard) == json.loads((CHART / "files/dashboard.json").read_text())


def test_the_longest_release_name_gives_names_that_fit():
    for kind, objects in render("backups.enabled=true", release="x" * 53).items():
        most = 52 if kind in ("StatefulSet", "CronJob") else 63
        assert all(len(each["metadata"]["name"]) <= most for each in objects.values()), kind
