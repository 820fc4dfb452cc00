import json
import re
import tomllib

import jsonschema
import pytest
import yaml

from tests.deploy.chart import container, render
from tests.support.data import ROOT, shared


def configuration(profile=None):
    config = yaml.safe_load((ROOT / "skaffold.yaml").read_text())
    for patch in (p for e in config["profiles"] if e["name"] == profile for p in e["patches"]):
        *way, last = (
            int(step) if step.isdigit() else step for step in patch["path"].split("/")[1:]
        )
        parent = config
        for step in way:
            parent = parent[step]
        assert parent[last]
        if patch["op"] == "remove":
            del parent[last]
        else:
            parent[last] = patch["value"]
    return config


def image_settings(release, tag, digest=""):
    """As skaffold gives them to Helm."""
    built = {"REPO": "REPO", "TAG": tag, "DIGEST": digest}
    for key, value in release["setValueTemplates"].items():
        filled = re.sub(r"\{\{\.IMAGE_([A-Z]+)_outflank\}\}", lambda it: built[it[1]], value)
        yield f"{key}={filled.removesuffix('@')}"


@pytest.mark.parametrize(
    ("tag", "digest", "image"),
    [
        ("1234567", "", "REPO:1234567"),
        ("0012345", "", "REPO:0012345"),
        ("12e4567", "", "REPO:12e4567"),
        ("v1-dirty", "sha256:ab", "REPO:v1-dirty@sha256:ab"),
    ],
)
def test_pods_run_the_very_image_that_was_built(tag, digest, image):
    (release,) = configuration()["deploy"]["helm"]["releases"]
    assert container(render(*image_settings(release, tag, digest)), "room")["image"] == image


@pytest.mark.parametrize("profile", [None, "production"])
def test_it_fits_its_schema(profile):
    schema = json.loads(shared("kubernetes/skaffold-v4beta14.json").read_text())
    jsonschema.Draft7Validator(schema).validate(configuration(profile))


@pytest.mark.parametrize("profile", [None, "production"])
def test_all_that_it_names_exists(profile):
    config = configuration(profile)
    (artifact,), (release,) = config["build"]["artifacts"], config["deploy"]["helm"]["releases"]
    stages = re.findall(r" AS (\w+)", (ROOT / artifact["docker"]["dockerfile"]).read_text())
    assert artifact["docker"]["target"] in stages
    assert (ROOT / release["chartPath"] / "Chart.yaml").exists()

    settings = image_settings(release, "TAG")
    files = [ROOT / each for each in release["valuesFiles"]]
    kinds = render(*settings, files=files, release=release["name"])
    room = container(kinds, "room")
    assert room["image"] == "REPO:TAG"
    assert room["securityContext"]["readOnlyRootFilesystem"] == ("sync" not in artifact)

    (forward,), site = config["portForward"], kinds["Service"]["site"]
    assert forward["resourceName"] == site["metadata"]["name"]
    assert forward["port"] == site["spec"]["ports"][0]["port"]


def test_every_package_is_synced_to_where_the_image_has_it():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["scikit-build"]
    synced = {
        rule["src"]: f"{rule['dest']}/{rule['src'].removeprefix(rule['strip'])}"
        for rule in configuration()["build"]["artifacts"][0]["sync"]["manual"]
    }
    packages = build["wheel"]["packages"].items()
    assert synced == {f"{folder}/**": f"/app/{name}/**" for name, folder in packages}
