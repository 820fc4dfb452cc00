import json
import re
import subprocess

import httpx
import pytest
import yaml

from outflank_cli.stack import free_ports
from tests.deploy.chart import CHART, SERVICES
from tests.support.data import ROOT
from tests.support.served import OUTFLANK
from tests.support.waiting import until

# The second group reads kube-state-metrics, which no test runs.
OWN, BACKUPS = yaml.safe_load((CHART / "files/alerts.yaml").read_text())["groups"]
ALERTS = OWN["rules"] + BACKUPS["rules"]
PANELS = json.loads((CHART / "files/dashboard.json").read_text())["panels"]
QUERIES = {rule["alert"]: rule["expr"] for rule in OWN["rules"]} | {
    f"{panel['title']} {target['refId']}": target["expr"]
    for panel in PANELS
    for target in panel.get("targets", [])
}
# A healthy site has no such series.
FAILURES = ', status=~"5.."'


def test_each_alert_is_quiet_until_its_trouble_comes(tmp_path):
    written = (ROOT / "tests/deploy/alerts.test.yaml").read_text()
    cases = yaml.safe_load(written) | {"rule_files": [str(CHART / "files/alerts.yaml")]}
    others = [f'up{{job="outflank",component="{name}"}}' for name in SERVICES]
    for case in cases["tests"]:
        case["input_series"] += [
            {"series": up, "values": "1x51"} for up in others if up not in written
        ]
    (tmp_path / "cases.yaml").write_text(yaml.safe_dump(cases))
    subprocess.run(["promtool", "test", "rules", tmp_path / "cases.yaml"], check=True)
    tested = set(re.findall(r"alertname: (\w+)", written))
    assert tested == {rule["alert"] for rule in ALERTS}


def test_the_operators_page_says_what_to_do_for_each_alert():
    explained = re.findall(r"^\| `(Outflank\w+)`", (ROOT / "docs/operating.md").read_text(), re.M)
    assert explained == [rule["alert"] for rule in ALERTS]


@pytest.fixture(scope="module")
def ask(site, tmp_path_factory):
    """Queries a Prometheus that scrapes a site on which Expert has answered a move."""
    ann = site.player()
    room = ann.create("computer", level="expert", colour="black")
    ann.wait(ann.move(room, "f5"), lambda room: len(room["game"]["moves"]) == 2, 120)

    folder, address = tmp_path_factory.mktemp("prometheus"), f"127.0.0.1:{next(free_ports())}"
    job = {"job_name": "outflank", "file_sd_configs": [{"files": [f"{site.data}/metrics.json"]}]}
    config = {"global": {"scrape_interval": "2s"}, "scrape_configs": [job]}
    (folder / "prometheus.yml").write_text(json.dumps(config))
    client = httpx.Client(base_url=f"http://{address}", trust_env=False, timeout=30)

    def ask(query):
        answer = client.post("/api/v1/query", data={"query": query}).json()
        assert answer["status"] == "success", answer
        return answer["data"]["result"]

    def is_ready():
        assert server.poll() is None, "Prometheus stopped"
        try:
            return client.get("/-/ready").is_success
        except httpx.TransportError:
            return False

    flags = [f"--web.listen-address={address}", "--config.file=prometheus.yml"]
    with subprocess.Popen(["prometheus", *flags, "--storage.tsdb.path=data"], cwd=folder) as server:
        try:
            until(is_ready, 120)
            until(lambda: {e["metric"]["component"] for e in ask("up == 1")} == set(SERVICES), 120)
            ask.url = f"http://{address}"
            yield ask
        finally:
            server.terminate()


@pytest.mark.parametrize("name", QUERIES)
def test_a_query_parses_and_names_series_and_labels_that_exist(ask, name):
    query = QUERIES[name].replace("$job", "outflank").replace("$__rate_interval", "1m")
    ask(query)
    selectors = re.findall(r"\w+\{[^}]*\}", query.replace(FAILURES, ', status=~".+"'))
    assert selectors
    groups = set(re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", query))))
    for selector in selectors:
        series = until(lambda selector=selector: ask(selector))
        assert groups <= series[0]["metric"].keys()


def test_the_load_generator_reads_each_services_cpu_from_prometheus(ask, site):
    flags = f"--games 5 --pace 0 --seconds 6 --json --prometheus {ask.url}".split()
    parts = json.loads(subprocess.check_output([OUTFLANK, "load", site.url, *flags]))["parts"]
    assert parts.keys() == {*SERVICES, "generator"}
    assert parts["room"]["cores"] > parts["ai-light"]["cores"]
