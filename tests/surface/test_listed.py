import shutil

import pytest
from pydantic import create_model

from outflank_cli import main
from tests.surface import listed, promises
from tests.surface.release import RELEASED


def broken(part):
    released = promises.read((RELEASED / f"{part.__name__}.txt").read_text("utf-8"))
    return list(promises.broken(released, promises.gather(part())))


@pytest.mark.parametrize("part", listed.LISTS)
def test_what_was_released_still_stands(part):
    assert broken(part) == []


def test_a_refusal_with_another_status_is_found(monkeypatch, tmp_path):
    file = tmp_path / "services/room/outflank_room/turns.py"
    file.parent.mkdir(parents=True)
    file.write_text('raise Refused(Grounds.INVALID, "not_your_turn", "Wait.")')
    monkeypatch.setattr(listed, "ROOT", tmp_path)
    assert "refusal not_your_turn has lost 409" in broken(listed.codes)


def test_a_command_that_lost_a_flag_or_needs_an_argument_is_found(monkeypatch):
    def serve(folder: str, host: str = "", port: int = 0): ...

    monkeypatch.setattr(main.app, "registered_commands", [*main.app.registered_commands])
    main.app.command("serve")(serve)
    assert broken(listed.command) == [
        "outflank serve --data is gone",
        "outflank serve #1 is new and required",
    ]


def test_a_setting_of_another_type_is_found(monkeypatch):
    changed = create_model("Settings", __base__=listed.Settings, reply_ms=(bool, False))
    monkeypatch.setattr(listed, "Settings", changed)
    assert broken(listed.settings) == ["OUTFLANK_REPLY_MS has lost integer"]


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("values.schema.json", '"drainSeconds"', '"graceSeconds"', "values drainSeconds is gone"),
        ("values.yaml", "  timer:", "  ticker:", "values services timer is gone"),
    ],
)
def test_a_renamed_chart_value_is_found(monkeypatch, tmp_path, file, old, new, complaint):
    chart = shutil.copytree(listed.CHART, tmp_path / "chart")
    (chart / file).write_text((chart / file).read_text("utf-8").replace(old, new), "utf-8")
    monkeypatch.setattr(listed, "CHART", chart)
    assert broken(listed.chart)[0] == complaint
