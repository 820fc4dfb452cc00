from types import SimpleNamespace

import pytest

from outflank_contracts.refusal import Refused
from outflank_gateway.limits import pressure as module
from outflank_gateway.limits.pressure import CROWD, Pressure, Stage

QUICK, SLOW, VERY_SLOW = 0.01, 0.15, 0.8


def stages(pressure, seconds, took, rooms=5 * CROWD, failed=0, core=0.5):
    seen = []
    for _ in range(seconds):
        pressure.judge([took] * rooms, failed, core)
        seen.append(pressure.stage)
    return seen


def admitted(admit, asked=1000):
    for count in range(asked):
        try:
            admit()
        except Refused:
            return count
    return asked


@pytest.fixture
def pressure():
    calm = Pressure()
    stages(calm, 1, QUICK)
    return calm


def test_study_gives_way_first_and_new_games_only_if_that_is_not_enough(pressure):
    assert stages(pressure, 5, VERY_SLOW) == [0, 0, Stage.NO_STUDY, Stage.NO_STUDY, Stage.CLOSED]
    assert admitted(pressure.admit_study) == admitted(pressure.admit_game) == 0


def test_a_site_that_is_only_strained_goes_on_taking_games(pressure):
    assert max(stages(pressure, 600, SLOW)) is Stage.NO_STUDY
    assert (admitted(pressure.admit_study), admitted(pressure.admit_game)) == (0, 1000)
    assert stages(pressure, 3, QUICK)[-1] is Stage.CALM


def test_it_opens_by_degrees_and_study_comes_back_last(pressure):
    stages(pressure, 5, VERY_SLOW)
    assert set(stages(pressure, 60, SLOW)) == {Stage.CLOSED}
    rations = []
    while stages(pressure, 1, QUICK) != [Stage.CALM]:
        assert admitted(pressure.admit_study) == 0
        rations.append(admitted(pressure.admit_game, asked=7))
    assert rations == [0, 0, 3, 3, 5, 6, 7, 7, 7]
    assert admitted(pressure.admit_study) == admitted(pressure.admit_game) == 1000


def test_once_the_crowd_has_left_it_is_calm_in_six_seconds(pressure):
    stages(pressure, 5, VERY_SLOW)
    assert stages(pressure, 6, QUICK, rooms=2).index(Stage.CALM) == 5


def test_it_closes_again_at_once_if_those_let_in_are_too_many(pressure):
    stages(pressure, 5, VERY_SLOW)
    assert stages(pressure, 5, QUICK)[-1] is Stage.RATIONED
    assert stages(pressure, 1, SLOW) == [Stage.CLOSED]


def test_a_slow_machine_with_few_games_refuses_nothing(pressure):
    assert max(stages(pressure, 600, 3, rooms=CROWD - 1)) is Stage.CALM


def test_a_gateway_that_fills_its_own_core_needs_no_crowd_of_movers(pressure):
    assert stages(pressure, 5, VERY_SLOW, rooms=3, core=0.95)[-1] is Stage.CLOSED


def test_pauses_and_outages_and_their_backlogs_refuse_nothing(pressure):
    for _ in range(10):
        seen = stages(pressure, 30, 0, rooms=0, failed=1000) + stages(pressure, 2, 4)
        assert max(seen + stages(pressure, 1, QUICK)) is Stage.CALM


def test_a_collapse_is_not_taken_for_calm(pressure):
    stages(pressure, 5, VERY_SLOW)
    assert set(stages(pressure, 30, 4, rooms=2, failed=1000)) == {Stage.CLOSED}


def test_a_slow_disk_is_not_taken_for_load():
    assert max(stages(Pressure(), 600, SLOW)) is Stage.CALM
    assert stages(Pressure(), 5, VERY_SLOW)[-1] is Stage.CLOSED


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(monotonic=lambda: now.seconds, thread_time=lambda: 0, seconds=0)
    monkeypatch.setattr(module, "time", now)
    return now


def moves(pressure, took):
    for room in range(5 * CROWD):
        pressure.moved(str(room), took)


def test_a_sudden_crowd_is_spaced_out_as_soon_as_moves_slow_down(clock, pressure):
    moves(pressure, QUICK + 0.12)
    assert admitted(pressure.admit_game, asked=10) == 10
    assert admitted(pressure.admit_study) == 0
    assert admitted(pressure.admit_game) == 16
    assert (pressure.stage, pressure.is_open) == (Stage.CALM, False)
    clock.seconds += 1
    assert admitted(pressure.admit_game) == 25
    moves(pressure, QUICK)
    clock.seconds += 1
    assert admitted(pressure.admit_game) == admitted(pressure.admit_study) == 1000


def test_the_longest_stall_lets_a_few_games_in_and_is_soon_forgotten(clock, pressure):
    moves(pressure, 90)
    assert admitted(pressure.admit_game) == 4
    stages(pressure, 1, QUICK, rooms=2)
    clock.seconds += 1
    assert admitted(pressure.admit_game) == 1000


def test_slow_moves_in_a_few_rooms_space_nothing_out(clock, pressure):
    stages(pressure, 1, 3, rooms=CROWD - 1)
    moves(pressure, 3)
    assert admitted(pressure.admit_game) == 1000
