import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outflank.room.v1 import room_pb2
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_LOCAL
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from services.room.tests.table import Table
from tests.support.data import EDGE_GAMES, squares


def clocked(initial=60, increment=0, *others, moves="f5d6"):
    clock = {"initial": initial, "increment": increment}
    return Table.playing(*others, clock=clock, moves=moves)


def test_the_banks_stand_still_until_both_have_moved_and_then_gain_their_increment():
    table = clocked(180, 2, moves="")
    table.move(after=20)
    table.wait(25)
    assert table.clocks == (180, 180)
    table.move()
    table.wait(10)
    assert table.clocks == (170, 180)
    table.move()
    table.move(after=0.5)
    assert table.clocks == (172, 181.5)
    assert [ply.took_ms for ply in table.game.plies] == [20_000, 25_000, 10_000, 500]


@pytest.mark.parametrize("moves", ["", "f5"])
def test_a_first_move_that_takes_thirty_seconds_voids_the_game(moves):
    table = clocked(600, moves=moves)
    table.wait(30.5)
    assert table.result is None
    table.wait(0.001)
    assert (table.result, table.results, table.jobs) == ((None, "void"), [], [])


@pytest.mark.parametrize(("initial", "grace"), [(30, 0.975), (60, 1.2), (300, 1.8), (3600, 1.8)])
def test_an_empty_bank_loses_after_its_grace_and_no_move_is_played(initial, grace):
    table = clocked(initial)
    table.wait(initial + grace)
    assert (table.result, table.clocks) == (None, (0, initial))
    table.wait(0.001)
    assert (table.result, table.clocks) == (("white", "timeout"), (0, initial))
    assert (len(table.moves), table.jobs) == (2, [])


def test_a_move_after_zero_stands_only_if_lag_explains_it(refused):
    table = clocked()
    table.move(after=60.25, round_trip_ms=300)
    assert (table.result, table.clocks[0]) == (None, 0.05)
    with refused("game_over"):
        table.move(after=60.25, round_trip_ms=200)
    assert (table.result, len(table.moves)) == (("black", "timeout"), 3)


def test_nobody_else_can_bring_a_flag_down_early(refused):
    table = clocked()
    table.wait(60.25)
    with refused("not_your_turn"):
        table.do("bob", "move", turn=table.game.turn, square="c3", think_ms=10**6)
    table.move(think_ms=59_900)
    assert (table.result, table.clocks[0]) == (None, 0.1)


@pytest.mark.parametrize("claim", [{"round_trip_ms": 300}, {"think_ms": 500}])
def test_a_slow_link_costs_nothing_at_one_minute(claim):
    table = clocked()
    for _ in range(20):
        table.move(after=0.8, **claim)
    assert table.clocks == (55, 55)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from([30, 60, 3600]), st.lists(st.integers(0, 9000), min_size=1, max_size=20))
def test_a_liar_gains_no_more_than_the_quota(initial, thoughts):
    table, gain = clocked(initial), {30: 325, 60: 400, 3600: 1000}[initial]
    gains = []
    for thought in thoughts:
        if table.result or thought > table.game.black_bank.left_ms or table.active != "ann":
            break
        table.move(after=thought / 1000, think_ms=0)
        gains.append(thought - table.game.plies[-1].took_ms)
        if table.active == "bob":
            table.move()
    assert 0 <= min(gains) <= max(gains) <= 7 * gain
    assert sum(gains) <= (2 + len(gains)) * gain
    assert gains[0] == min(thoughts[0], 3 * gain)


def test_time_that_a_move_spent_inside_the_site_is_not_charged():
    table = clocked()
    table.move(after=5, arrived_at=table.now + 3500)
    assert (table.clocks[0], table.game.black_bank.quota_ms) == (56.5, 1600)
    table.now += 61_500  # and no tick came
    table.move(arrived_at=table.now - 1900)
    assert (table.result, table.clocks[1]) == (None, 0.4)


def test_a_forced_pass_costs_and_earns_nothing():
    table = clocked(60, 5, moves="")
    for square in squares(EDGE_GAMES["five_passes"]["moves"]):
        table.move(square, after=1)
    made = [sum(ply.mover == side for ply in table.game.plies) for side in (0, 1)]
    assert made[0] != made[1]
    assert table.clocks == tuple(60 + 4 * (count - 1) for count in made)


def test_a_team_shares_its_bank_and_loses_together():
    table = clocked(60, 0, "bob", "cat", "dan")
    table.wait(20)
    table.do("cat", "resign")
    assert (table.active, table.clocks) == ("ann", (40, 60))
    table.move(after=10)
    table.move()
    assert table.clocks == (30, 60)
    table.move()
    table.wait(62)
    assert table.result == ("black", "timeout")


def test_a_takeback_gives_no_time_back():
    table = clocked()
    table.move(after=10)
    table.do("ann", "undo")
    table.wait(4)
    table.do("bob", "answer_takeback", accept=True)
    table.wait(1)
    assert (table.active, table.clocks) == ("ann", (49, 56))


def test_a_disconnected_players_clock_runs_and_so_does_their_countdown():
    short, long = clocked(30), clocked(300)
    for table in (short, long):
        table.drop("ann")
        table.wait(60)
    assert (short.result, long.result) == (("white", "timeout"), ("white", "disconnected"))
    assert long.clocks == (240, 300)


@pytest.mark.parametrize("outage", [3, 90, 5000])
@pytest.mark.parametrize(("thought", "left"), [(1, 300), (200, 112)])
def test_an_outage_costs_no_time_and_the_flag_still_falls(outage, thought, left):
    table = clocked(300)
    table.wait(thought)
    table.outage(outage)
    table.wait(5)
    assert table.clocks == (left, 300)
    table.sockets = {"ann", "bob"}
    table.wait(left + 1.8)
    assert table.result is None
    table.wait(0.001)
    assert table.result == ("white", "timeout")


def test_no_flag_falls_while_the_site_is_down_and_a_move_that_gets_through_is_not_charged():
    table = clocked(300)
    table.wait(290)
    table.site_is_down = True
    for _ in range(100):
        table.downtime += 1000
        table.now += 1000
        table.apply(room_pb2.TickRequest())
    table.move()
    assert (table.result, table.clocks[0]) == (None, 22)


def test_the_house_bots_flag_never_falls_but_its_opponents_does():
    house = {"level": 1, "player_colour": COLOUR_BLACK, "house": True}
    table = Table(MODE_COMPUTER, computer=house, clock={"initial": 60})
    assert [each.player.bot for each in table.game.contestants] == [False, True]
    for _ in range(2):
        table.move()
        table.wait(600)
        table.answer()
    assert table.clocks == (60, 54)
    table.wait(62)
    assert table.result == ("white", "timeout")


@pytest.mark.parametrize("mode", [MODE_COMPUTER, MODE_LOCAL])
@pytest.mark.parametrize("time", [{"clock": {"initial": 60}}, {"days": 1}])
def test_a_game_alone_refuses_a_clock_rather_than_dropping_it(mode, time, refused):
    with refused("bad_setting", saying="no clock"):
        Table(mode, computer={"level": 1}, **time)


def test_choosing_one_time_control_ends_the_other(refused):
    table = Table(clock={"initial": 180, "increment": 2})

    def choose(**changes):
        table.do("ann", "configure", **changes)
        it = table.room.settings
        return it.turn_seconds, it.clock.initial, it.clock.increment, it.days

    assert choose(listed=True) == (0, 180, 2, 0)
    assert choose(clock={"initial": 60}) == (0, 60, 0, 0)
    assert choose(days=3) == (0, 0, 0, 3)
    assert choose(turn_seconds=15) == choose(clock={}, days=0) == (15, 0, 0, 0)
    assert choose(turn_seconds=0, clock={"initial": 30}, days=0) == (0, 30, 0, 0)
    assert choose(turn_seconds=0) == (0, 0, 0, 0)
    for wrong in (
        {"clock": {"initial": 29}},
        {"clock": {"initial": 3601}},
        {"clock": {"increment": 5}},
        {"clock": {"initial": 60, "increment": 61}},
        {"days": 4},
        {"days": 1, "turn_seconds": 30},
    ):
        with refused("bad_setting", 422):
            choose(**wrong)


def test_only_a_room_that_the_last_release_would_misplay_has_the_second_layout():
    assert Table.playing(moves="f5").room.format_version == 1
    for settings_ in ({"clock": {"initial": 60}}, {"days": 1}, {"opening": {"xot": True}}):
        assert Table(**settings_).room.format_version == 2
