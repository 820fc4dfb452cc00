"""The protos are not public, but the last release must understand their bytes."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.data import ROOT


def broken_by(protos):
    buf = Path(sys.executable).with_name("buf")
    command = [buf, "breaking", protos, "--against", ROOT / "proto/released.binpb"]
    result = subprocess.run(command, capture_output=True, text=True)
    return result.stdout + result.stderr if result.returncode else None


def test_the_wire_format_still_stands():
    assert broken_by(ROOT / "proto") is None


def edited(folder, new):
    protos = shutil.copytree(ROOT / "proto", folder / "proto")
    file = protos / "outflank/rules/v1/records.proto"
    text = file.read_text("utf-8")
    assert "string text = 1;" in text
    file.write_text(text.replace("string text = 1;", new), "utf-8")
    return protos


@pytest.mark.parametrize(
    ("field", "complaint"),
    [("string text = 99;", "without reserving"), ("uint32 text = 1;", "changed type")],
)
def test_a_break_is_found(tmp_path, field, complaint):
    assert complaint in broken_by(edited(tmp_path, field))


def test_a_field_may_be_renamed(tmp_path):
    assert broken_by(edited(tmp_path, "string written = 1;")) is None
