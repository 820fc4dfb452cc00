import re
import shutil

import pytest

from tests.support.data import ROOT
from tests.surface import engine
from tests.surface.release import RELEASED

IN_THE_CHANGELOG = {"Searcher.choose: Parameter default was changed"}


def broken_by(source):
    found = engine.broken((RELEASED / "engine.txt").read_text("utf-8"), engine.stub(source))
    return [each for each in found if each not in IN_THE_CHANGELOG]


def test_the_released_names_still_stand():
    assert broken_by(engine.SOURCE) == []


def test_the_manuals_example_runs():
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/engine.md").read_text(), re.S)[1], names)
    assert {each.square for each in names["hints"]} == {"d6", "f4", "f6"}


def edited(folder, file, old, new):
    package = shutil.copytree(
        engine.SOURCE / "outflank_engine",
        folder / "outflank_engine",
        ignore=shutil.ignore_patterns("*.bin"),
    )
    text = (package / file).read_text("utf-8")
    assert old in text
    (package / file).write_text(text.replace(old, new), "utf-8")
    return folder


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("__init__.py", "import Searcher", "import Searcher as Slot", "Searcher: Public object"),
        ("searcher.py", "def cancel(", "def stop(", "Searcher.cancel: Public object was removed"),
        (
            "searcher.py",
            "float | None = None,",
            "float | None,",
            "Searcher.choose: Parameter is now required",
        ),
        ("rules.py", "play(self, square", "play(self, at", "Position.play: Parameter was removed"),
        ("choice.py", "nodes: int", "visits: int", "Choice.nodes: Public object was removed"),
    ],
)
def test_a_break_is_found(tmp_path, file, old, new, complaint):
    assert broken_by(edited(tmp_path, file, old, new))[0].startswith(complaint)


def test_a_name_that_the_manual_does_not_show_may_change(tmp_path):
    assert broken_by(edited(tmp_path, "rules.py", "def discs(", "def count(")) == []
