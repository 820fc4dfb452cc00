import pytest

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_NORMAL
from outflank.room.v1.state_pb2 import MODE_LOCAL
from outflank_room.game import roster
from services.room.tests.table import Table


def seconds_left(table):
    return (table.game.deadline - table.now) / 1000


def test_the_first_move_gets_five_extra_seconds_and_every_move_a_fresh_timer():
    table = Table.playing()
    assert seconds_left(table) == 35
    table.play("f5f6d3g5h5h4g7")
    table.wait(12)
    table.play("h6")
    assert (table.active, seconds_left(table)) == ("bob", 30)


def test_a_refused_move_does_not_reset_the_timer(refused):
    table = Table.playing()
    table.wait(10)
    with refused("illegal_move"):
        table.move("a1")
    assert seconds_left(table) == 25


def test_a_move_within_the_grace_stands():
    table = Table.playing()
    table.wait(35.5)
    table.move("f5")
    assert (table.moves, table.jobs, seconds_left(table)) == (["f5"], [], 30)


@pytest.mark.parametrize("tick_comes_first", [True, False])
def test_a_move_after_the_grace_gives_way_to_the_automatic_one(refused, tick_comes_first):
    table = Table.playing()
    if tick_comes_first:
        table.wait(35.501)
    else:
        table.now += 35_501
    with refused("too_late"):
        table.move("f5")
    assert [(job.level, job.pause_ms) for job in table.jobs] == [(LEVEL_NORMAL, 0)]
    table.wait(1)
    table.answer(square="d3")
    assert (table.moves, table.game.plies[0].automatic) == (["d3"], True)
    assert (table.active, seconds_left(table)) == ("bob", 30)


def test_timing_out_on_two_turns_running_forfeits():
    table = Table.playing()
    table.time_out()
    table.move()
    table.time_out()
    assert (table.result, len(table.moves)) == (("white", "timeout"), 2)


def test_a_move_by_hand_clears_a_timeout():
    table = Table.playing()
    for _ in range(3):
        table.time_out()
        for _ in range(3):
            table.move()
    assert table.result is None


def test_a_forced_pass_does_not_clear_a_timeout():
    table = Table.playing(moves="f5f6d3g5h5h4")
    table.wait(30.501)
    table.answer(square="g7")
    table.play("h6c5")
    assert table.game.plies[7].passed
    table.time_out()
    assert table.result == ("white", "timeout")


def test_a_room_can_keep_playing_for_its_players_to_the_end():
    table = Table.playing(forfeit_on_timeouts=False)
    while not table.result:
        table.time_out()
    assert table.result[1] == "board"


def test_timeouts_count_only_from_a_players_third_disconnection():
    table = Table.playing(turn_seconds=3)
    for _ in range(3):
        table.drop("ann")
        for _ in range(2):
            assert table.result is None
            table.time_out()
            if not table.result:
                table.move()
        table.connect("ann")
    assert (table.result, len(table.moves)) == (("white", "timeout"), 10)


@pytest.mark.parametrize("turn_seconds", [0, 120])
def test_a_dropped_connection_forfeits_after_a_minute(turn_seconds):
    table = Table.playing(moves="f5f6", turn_seconds=turn_seconds)
    table.drop("bob")
    table.wait(59.999)
    assert table.result is None
    table.wait(0.001)
    assert table.result == ("black", "disconnected")


def test_a_connection_that_dies_silently_forfeits_a_minute_after_its_last_sign():
    table = Table.playing(moves="f5f6", turn_seconds=0)
    table.sockets.remove("bob")
    table.wait(20)
    assert roster.member(table.room, "bob").gone_at == table.now + 40_000
    table.wait(40)
    assert table.result == ("black", "disconnected")


def test_coming_back_stops_the_countdown():
    table = Table.playing(moves="f5f6", turn_seconds=0)
    table.drop("bob")
    table.wait(59)
    table.connect("bob")
    table.wait(600)
    assert table.result is None


def test_when_both_are_gone_the_first_countdown_decides_even_if_the_tick_is_late():
    table = Table.playing(moves="f5f6", turn_seconds=0)
    table.drop("bob")
    table.wait(1)
    table.drop("ann")
    table.now += 90_000
    table.wait(0)
    assert table.result == ("black", "disconnected")


def test_a_game_on_one_screen_waits_for_its_players():
    table = Table(MODE_LOCAL)
    table.play("f5f6")
    table.drop("ann")
    table.do("ann", "leave")
    table.wait(29 * 24 * 3600)
    table.play("e6")
    assert table.result is None


def test_after_ten_minutes_under_no_timer_the_waiting_player_may_start_a_countdown(refused):
    table = Table.playing(moves="f5f6", turn_seconds=0)
    table.wait(599)
    with refused("cannot_hurry"):
        table.do("bob", "hurry")
    table.wait(1)
    with refused("cannot_hurry"):
        table.do("ann", "hurry")
    table.do("bob", "hurry")
    assert seconds_left(table) == 60
    table.move()
    assert table.game.deadline == 0
    table.wait(600)
    table.do("ann", "hurry")
    table.wait(61)
    assert table.result == ("black", "timeout")


def test_after_an_outage_turns_and_countdowns_start_afresh():
    table = Table.playing(moves="f5f6")
    table.drop("bob")
    table.wait(25)
    table.outage(90)
    assert (seconds_left(table), table.game.timed_out) == (30, False)
    assert roster.member(table.room, "bob").gone_at == table.now + 60_000
    assert roster.member(table.room, "ann").gone_at == 0, "she has time to reconnect"


def test_nothing_runs_out_while_only_the_gateways_are_down():
    table = Table.playing(moves="f5f6", turn_seconds=3)
    table.drop("bob")
    table.site_is_down = True
    table.wait(300)
    assert (table.result, table.jobs) == (None, [])
    assert [each.disconnections for each in table.game.contestants] == [0, 1]


def test_after_an_outage_even_the_shortest_turn_leaves_time_to_reconnect():
    table = Table.playing(moves="f5f6", turn_seconds=3)
    table.outage(3)
    assert seconds_left(table) == 8
