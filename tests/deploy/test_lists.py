"""Files that can't import the registry of parts agree with it."""

import tomllib

from dev.parts import rewritten
from outflank_contracts.parts import PARTS
from tests.deploy.chart import container, render
from tests.support.data import ROOT


def test_make_parts_has_nothing_to_change():
    for path, text in rewritten().items():
        assert path.read_text() == text, f"{path.name} is out of date: run `make parts`"


def test_every_service_is_a_part_and_in_the_wheel_and_kept_from_the_others():
    packages = {part.package: f"services/{part.folder}/{part.package}" for part in PARTS.values()}
    written = {main.parent.name for main in ROOT.glob("services/*/*/main.py")}
    assert written == packages.keys()
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]
    assert packages.items() <= tools["scikit-build"]["wheel"]["packages"].items()
    layers = tools["importlinter"]["contracts"][0]["layers"]
    assert packages.keys() in [set(layer.split(" | ")) for layer in layers]


def test_the_chart_runs_every_part_as_outflank_service_does():
    kinds = render()
    assert kinds["Deployment"].keys() == PARTS.keys()
    for name, part in PARTS.items():
        assert container(kinds, name)["args"] == ["service", part.service]


def test_production_has_two_of_every_part():
    kinds = render(files=[ROOT / "deploy/production.yaml"])
    least = {name: each["spec"].get("replicas") for name, each in kinds["Deployment"].items()}
    for name, scaler in kinds["HorizontalPodAutoscaler"].items():
        least[name] = scaler["spec"]["minReplicas"]
    assert least == dict.fromkeys(PARTS, 2)
