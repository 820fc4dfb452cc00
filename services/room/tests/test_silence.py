"""A connection that goes silent has dropped from that moment, however late that is noticed."""

import pytest

from outflank_room.game import roster, turns
from services.room.tests.table import Table

TIMERS = [3, 5, 15, 30, 120]


def seconds_to_run_out(table):
    return (table.game.deadline - table.now) / 1000 + 0.501


def play_bobs_turns(table, seconds):
    """Bob answers at once, and the computer plays for Ann whenever it is asked to."""
    for _ in range(round(seconds * 10)):
        if turns.awaits_computer(table.room):
            table.answer()
        if not table.result and table.active == "bob":
            table.move()
        table.wait(0.1)


@pytest.mark.parametrize("turn_seconds", TIMERS)
@pytest.mark.parametrize("noticed_after", [2, 7, 15, 20])
@pytest.mark.parametrize("had_missed", [False, True])
def test_twenty_silent_seconds_forfeit_nothing_and_leave_no_miss(
    turn_seconds, noticed_after, had_missed
):
    table = Table.playing(moves="f5f6", turn_seconds=turn_seconds)
    if had_missed:
        table.time_out()
        table.move()
    table.wait(seconds_to_run_out(table) - 0.1)
    table.go_silent("ann")
    play_bobs_turns(table, noticed_after)
    table.drop("ann")
    play_bobs_turns(table, 20 - noticed_after)
    table.connect("ann")
    assert table.result is None
    assert not table.game.contestants[0].timed_out_last_turn


def test_a_miss_from_before_the_silence_still_counts():
    table = Table.playing(moves="f5f6")
    table.time_out()
    table.go_silent("ann")
    table.wait(3)
    table.drop("ann")
    table.connect("ann")
    table.move()
    table.time_out()
    assert table.result == ("white", "timeout")


def test_a_timeout_that_is_excused_ends_the_run_of_misses():
    table = Table.playing(moves="f5f6", turn_seconds=3)
    for change in (table.connect, table.drop, table.connect):
        change("ann")
        table.time_out()
        table.move()
    assert table.result is None
    table.time_out()
    assert table.result == ("white", "timeout")


def test_a_forfeit_waits_for_the_roll_call_and_no_move_is_taken_or_played_meanwhile(refused):
    table = Table.playing(moves="f5f6")
    table.time_out()
    table.move()
    table.go_silent("ann")
    table.wait(seconds_to_run_out(table) + 1)
    assert (table.result, len(table.jobs)) == (None, 1)
    with refused("game_over"):
        table.move()
    assert table.result == ("white", "timeout")


def test_a_third_silence_is_not_excused():
    table = Table.playing(moves="f5f6")
    for _ in range(2):
        table.drop("ann")
        table.connect("ann")
    table.time_out()
    table.move()
    table.go_silent("ann")
    table.wait(seconds_to_run_out(table) + 1)
    table.drop("ann")
    assert table.result == ("white", "timeout")


def test_the_disconnect_countdown_runs_from_the_last_word():
    table = Table.playing(moves="f5f6", turn_seconds=0)
    table.go_silent("bob")
    table.wait(15)
    table.drop("bob")
    assert roster.member(table.room, "bob").gone_at == table.now + 45_000


def test_a_turn_that_a_silence_cut_into_is_excused_though_the_player_is_back_for_its_end():
    table = Table.playing(moves="f5f6", turn_seconds=15)
    table.time_out()
    table.move()
    table.go_silent("ann")
    table.wait(4)
    table.drop("ann")
    table.wait(10.8)
    table.connect("ann")
    table.time_out()
    assert (table.result, table.game.contestants[0].timed_out_last_turn) == (None, False)
