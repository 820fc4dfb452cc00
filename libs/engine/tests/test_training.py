import subprocess
from pathlib import Path
from statistics import correlation

import pytest

from outflank_engine import native
from outflank_engine.rules import sides

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]


def train(folder):
    settings = [f"CHECKPOINTS={folder}", f"WEIGHTS={folder / 'out'}", "ARGS=10"]
    subprocess.run(["make", "-sC", ROOT, "train", *settings], check=True, capture_output=True)
    return (folder / "out").read_bytes()


def test_a_short_training_learns_and_resumes_to_the_same_weights(
    tmp_path, searcher, random_position
):
    weights = train(tmp_path)

    evaluate = native.builds()[0].Weights(weights).evaluate
    positions = [random_position(12, seed) for seed in range(100)]
    guesses = [evaluate(*sides(position)) for position in positions]
    truths = [searcher.values(position, seconds=0)[0].score for position in positions]
    assert correlation(guesses, truths) > 0.6

    last = max(int(path.stem) for path in tmp_path.glob("*.weights"))
    for lost in ("weights", "model", "games-2"):
        (tmp_path / f"{last}.{lost}").unlink()
    kept = (tmp_path / f"{last}.games-1").stat().st_mtime_ns
    assert train(tmp_path) == weights
    assert (tmp_path / f"{last}.games-1").stat().st_mtime_ns == kept
