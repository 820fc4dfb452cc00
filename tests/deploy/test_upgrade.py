"""Today's chart, with what an operator of the last release has."""

import shutil

import pytest
import yaml

from tests.deploy.chart import CHART, pod, render
from tests.support.data import ROOT
from tests.support.history import has_commit, unpack

RELEASE = (ROOT / "tests/surface/released/commit").read_text().strip()
EVERYTHING = "backups.enabled=true,monitoring.serviceMonitor.enabled=true"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    if not has_commit(RELEASE):
        pytest.skip("a shallow clone lacks the last release")
    return unpack(RELEASE, "deploy", tmp_path_factory.mktemp("released"))


def test_redis_is_not_restarted_and_nats_only_for_its_image(released):
    values = [released / "production.yaml"]
    before = render("nats.image=same", files=values, chart=released / "helm")
    after = render("nats.image=same", files=values)
    for store in ("redis", "nats"):
        assert after["StatefulSet"][store]["spec"] == before["StatefulSet"][store]["spec"]


def test_reused_values_give_every_object_that_a_new_install_has(released, tmp_path):
    """`--reuse-values` puts the old chart's values in place of the new one's."""
    chart = shutil.copytree(CHART, tmp_path / "chart")
    shutil.copy(released / "helm/values.yaml", chart)
    settings = EVERYTHING, "postgres.passwordSecret=sql"
    reused, new = render(*settings, chart=chart), render(*settings)
    assert {kind: each.keys() for kind, each in reused.items()} == {
        kind: each.keys() for kind, each in new.items()
    }
    for name in ("archive", "postgres", "backup"):
        assert pod(reused, name) == pod(new, name)


def test_the_added_values_are_the_defaults():
    values = yaml.safe_load((CHART / "values.yaml").read_text())
    for section, added in yaml.safe_load((CHART / "files/added-values.yaml").read_text()).items():
        assert added == ({key: values[section][key] for key in added})
        assert section == "services" or added.keys() == values[section].keys()


def test_a_null_still_removes_a_default():
    kinds = render("postgres.resources.limits=null")
    assert "limits" not in pod(kinds, "postgres")["spec"]["containers"][0]["resources"]
