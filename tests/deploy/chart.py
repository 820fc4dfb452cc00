"""The chart, as Helm renders it."""

import subprocess

import yaml

from outflank_contracts.parts import PARTS
from tests.support.data import ROOT

CHART = ROOT / "deploy/helm"
SERVICES = tuple(PARTS)


def template(*settings, files=(), release="outflank", chart=CHART):
    flags = [*(f"--set={each}" for each in settings), *(f"--values={each}" for each in files)]
    command = ["helm", "template", release, chart, "--namespace=games", *flags]
    return subprocess.run(command, capture_output=True, text=True)


def render(*settings, **options):
    """Each kind's objects, by component."""
    done = template(*settings, **options)
    assert done.returncode == 0, done.stderr
    kinds = {}
    for each in filter(None, yaml.safe_load_all(done.stdout)):
        component = each["metadata"]["labels"]["app.kubernetes.io/component"]
        kinds.setdefault(each["kind"], {})[component] = each
    return kinds


def pod(kinds, component):
    if component == "backup":
        return kinds["CronJob"][component]["spec"]["jobTemplate"]["spec"]["template"]
    return (kinds["Deployment"] | kinds.get("StatefulSet", {}))[component]["spec"]["template"]


def container(kinds, component):
    return pod(kinds, component)["spec"]["containers"][0]


def environment(kinds, component):
    own = {e["name"]: e.get("value") or e["valueFrom"] for e in container(kinds, component)["env"]}
    return kinds["ConfigMap"]["settings"]["data"] | own


def selects(selector, labels):
    return selector["matchLabels"].items() <= labels.items()
