from pathlib import Path

import pytest

from tests.surface import current, promises

RELEASED = promises.read(Path(__file__).with_name("released.txt").read_text("utf-8"))


def test_all_that_was_released_still_stands():
    broken = list(promises.broken(RELEASED, current.surface()))
    assert not broken, "\n".join(["Programs rely on what was released:", *broken])


def changed(line):
    return list(promises.broken(RELEASED, RELEASED | promises.read(line)))


@pytest.mark.parametrize(
    "name",
    [
        "route /api/v1/guests POST",
        "answer Game legal",
        "request Move square",
        "refusal not_your_turn",
        "command outflank serve",
        "command outflank serve --port",
        "output load Figures moves",
        "setting OUTFLANK_REDIS_URL",
        "chart services.gateway.replicas",
        "engine Position play",
    ],
)
def test_nothing_may_disappear(name):
    without = {each: words for each, words in RELEASED.items() if each != name}
    assert list(promises.broken(RELEASED, without)) == [f"{name} is gone"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('answer Result winner: "black" nullable', 'has lost "white"'),
        ("answer Game turn: string", "has lost integer"),
        ("answer Game turn: integer nullable", "has become nullable"),
        ("request Rematch wanted: boolean required", "has become required"),
        ("request Move why: string required", "is new and required"),
        ("route /api/v1/time GET token: required", "is new and required"),
        ("command outflank serve #1: required", "is new and required"),
    ],
)
def test_nothing_may_narrow_or_ask_more_of_callers(line, complaint):
    assert changed(line) == [f"{line.partition(':')[0]} {complaint}"]


@pytest.mark.parametrize(
    "line",
    [
        "answer Game clock: integer nullable",
        'answer Result winner: "black" "white" "red" nullable',
        "request Move why: string",
        "request Move turn: integer",
        "request Wave:\nrequest Wave hand: string required",
    ],
)
def test_the_surface_may_grow(line):
    assert changed(line) == []
