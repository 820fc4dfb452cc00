import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
EDGE_GAMES = json.loads((ROOT / "tests/data/edge-games.json").read_text())
# Black wins it in 15 moves, which is long enough to raise a rating.
WIPE_OUT = EDGE_GAMES["wipe_out"]["moves"]


def squares(transcript):
    return re.findall("[a-h][1-8]", transcript)


def shared(name):
    """A path in the outside test data, which is not part of the project."""
    path = ROOT.parent / "shared/data" / name
    if not path.exists():
        pytest.skip(f"../shared/data/{name} is missing")
    return path
