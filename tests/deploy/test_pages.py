"""The operator's terms, privacy notice and contact."""

import yaml

from tests.deploy.chart import SERVICES, container, environment, pod, render, template

TEXT = '\ufeff# 規約\r\n\r\n  "Quoted": {{ braces }}\n'


def test_texts_reach_the_gateways_alone_and_a_change_restarts_nothing(tmp_path):
    values = tmp_path / "values.yaml"
    values.write_text(yaml.safe_dump({"pages": {"texts": {"terms.ja": TEXT}}}))
    without, given, changed = render(), render(files=[values]), render("pages.texts.terms=New")
    made = given["ConfigMap"]["pages"]
    assert made["data"] == {"terms.ja.md": TEXT}
    (volume,) = pod(given, "gateway")["spec"]["volumes"]
    (mount,) = container(given, "gateway")["volumeMounts"]
    assert volume["configMap"]["name"] == made["metadata"]["name"]
    assert environment(given, "gateway")["OUTFLANK_PAGES_DIR"] == mount["mountPath"]
    assert pod(given, "gateway") == pod(changed, "gateway")
    assert "pages" not in without["ConfigMap"]
    for name in {*SERVICES, *given["StatefulSet"]} - {"gateway"}:
        assert pod(given, name) == pod(without, name)


def test_a_config_map_of_ones_own_takes_the_place_of_texts():
    own = "pages.existingConfigMap=legal"
    assert pod(render(own), "gateway")["spec"]["volumes"][0]["configMap"] == {"name": "legal"}
    assert "either texts or existingConfigMap" in template(own, "pages.texts.terms=A").stderr
    assert "tems" in template("pages.texts.tems=A").stderr
