"""docs/licences.md names all that the package and the images carry or fetch."""

import json
import re
from contextlib import suppress
from importlib import metadata, resources

import yaml

from deploy.programs import PACKAGES
from outflank_cli import programs
from tests.deploy.chart import CHART
from tests.support import postgres
from tests.support.data import ROOT

PAGE = (ROOT / "docs/licences.md").read_text()


def listed(heading):
    """The licence of each name in a section's table."""
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (.+?) \| (.+?) \|", section, re.M)
    return {name: licence for licence, names in rows for name in re.findall(r"`(.+?)`", names)}


def stated_by(package):
    fields = metadata.metadata(package)
    classifiers = (each for each in fields.get_all("Classifier", []) if each.startswith("License"))
    stated = fields.get("License-Expression") or fields.get("License") or next(classifiers)
    return stated.splitlines()[0].split(" :: ")[-1].removesuffix(" License")


def test_python_packages_are_listed_with_the_licences_that_they_state():
    page = listed("Python packages")
    locked = re.findall(r"^(\S+)==(.*)", (ROOT / "requirements/run.txt").read_text(), re.M)
    assert page.keys() == {name for name, _ in locked}
    for name, version in locked:
        # One with a marker is for other systems, and may not be installed.
        with suppress(metadata.PackageNotFoundError if ";" in version else ()):
            assert page[name] == stated_by(name), name


def test_what_is_bundled_in_the_site_is_listed_with_the_licences_that_it_states():
    notices = (resources.files("outflank_site") / "licenses.txt").read_text()
    code = dict(re.findall(r"^## (\S+) - \S+ \((.+)\)$", notices, re.M))
    # Vite's notices leave out fonts and pictures.
    locked = json.loads((ROOT / "web/package-lock.json").read_text())["packages"]
    asked = {name: locked[f"node_modules/{name}"]["license"] for name in locked[""]["dependencies"]}
    assert listed("The site") == code | asked


def test_what_is_compiled_into_the_engine_is_listed():
    found = re.findall(r"find_package\((\w+)", (ROOT / "libs/engine/CMakeLists.txt").read_text())
    vendored = [each.name for each in (resources.files("nanobind") / "ext").iterdir()]
    assert listed("The engine").keys() == {*found, *vendored} - {"Threads"}  # the system's own


def test_what_serve_fetches_is_listed():
    fetched = [each for each in vars(programs).values() if isinstance(each, programs.Program)]
    assert listed("What `serve` fetches").keys() == {each.names[0] for each in fetched}
    assert f"`{programs.REDIS.names[0]}` {programs.REDIS.pinned} " in PAGE


def test_the_images_programs_are_listed_at_the_versions_that_the_tests_run():
    pins = dict(each.split(" ==") for each in PACKAGES)
    assert pins == {"postgresql": postgres.VERSION, "valkey-server": programs.REDIS.pinned}
    kept = {name for names in PACKAGES.values() for name in names}
    assert kept <= listed("Programs in the image").keys()
    assert all(f"` {version} " in PAGE for version in pins.values())
    server = yaml.safe_load((CHART / "values.yaml").read_text())["postgres"]["image"]
    assert f":{pins['postgresql'].partition('.')[0]}-" in server


def test_each_image_is_listed():
    values = yaml.safe_load((CHART / "values.yaml").read_text()).values()
    images = [each["image"] for each in values if isinstance(each, dict) and "image" in each]
    images += re.findall(r"^ARG \w+=(\S+/\S+)", (ROOT / "Dockerfile").read_text(), re.M)
    assert listed("Images").keys() == {image.rpartition("/")[2] for image in images}
