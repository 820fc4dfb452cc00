"""How many games the heavy pool is taken to hold."""

import pytest

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EXPERT, LEVEL_HARD, LevelCost, Supply
from outflank.room.v1.state_pb2 import MODE_COMPUTER
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_room.limits.heavy import demand, scaling
from outflank_room.limits.heavy.overbooking import FULL, MOST, SPELL_SECONDS, Overbooking
from outflank_room.limits.heavy.supply import SILENT_SECONDS, Workers
from services.room.tests.table import Table

EXPERT = LevelCost(level=LEVEL_EXPERT, move_ms=1000, ending_ms=100, ending_empties=20)


def game_after(*thoughts, reply_seconds=0):
    table = Table(MODE_COMPUTER, computer={"level": LEVEL_EXPERT, "player_colour": COLOUR_BLACK})
    for seconds in thoughts:
        table.move(after=seconds)
        table.wait(reply_seconds)
        table.answer()
    return table.game


@pytest.mark.parametrize(
    ("thoughts", "games_a_slot"),
    [((), 12), ((1, 1), 7.5), ((0,) * 8, 2), ((20,) * 8, 22), ((86_400,), 2 + 50 / 3)],
)
def test_a_game_takes_a_share_of_a_slot_by_its_players_own_pace(thoughts, games_a_slot):
    assert 1 / demand.slots(game_after(*thoughts), EXPERT) == pytest.approx(games_a_slot)


def test_slow_replies_do_not_make_a_player_look_slow():
    assert demand.thought(game_after(2, 2, reply_seconds=9)) == demand.thought(game_after(2, 2))


def test_a_cheaper_move_or_an_ending_takes_less():
    game = game_after()
    assert 1 / demand.slots(game, LevelCost(move_ms=250)) == 45
    game.position.black = 2**44 - 1
    assert 1 / demand.slots(game, EXPERT) == pytest.approx(111)


def supply(name, slots, move_ms=1000, busy=0):
    costs = [LevelCost(level=LEVEL_HARD, move_ms=4), LevelCost(level=LEVEL_EXPERT, move_ms=move_ms)]
    return Supply(worker_id=name, slots=slots, busy=busy, costs=costs)


def test_a_worker_is_gone_only_once_others_are_heard_without_it():
    workers = Workers()
    for name, slots in (("a", 1), ("b", 3), ("a", 1)):
        workers.hear(supply(name, slots), now=0)
    workers.hear(supply("a", 1), now=SILENT_SECONDS - 1)
    assert workers.slots == 4
    workers.hear(supply("a", 1), now=SILENT_SECONDS)
    assert workers.slots == 1


def test_costs_are_the_mean_over_all_slots_and_an_unknown_level_costs_as_the_highest():
    workers = Workers()
    workers.hear(supply("slow", 1, move_ms=2000, busy=1), now=0)
    workers.hear(supply("quick", 3, move_ms=1000), now=0)
    levels = LEVEL_HARD, LEVEL_EXPERT, LEVEL_EXPERT + 1
    assert [workers.cost(each).move_ms for each in levels] == [4, 1250, 1250]
    assert workers.busy == 0.25


def factor_after(spells, played, is_turning_away=True, overbooking=None):
    """`played` is the share of what is booked that is really searched."""
    overbooking = overbooking or Overbooking(now=0)
    for second in range(spells * SPELL_SECONDS + 1):
        overbooking.note(second, min(played * FULL * overbooking.factor, 1), is_turning_away)
    return overbooking.factor


@pytest.mark.parametrize("played", [0.5, 0.7, 0.9, 1])
def test_a_pool_that_turns_players_away_gets_busy_enough_for_a_cpu_autoscaler(played):
    assert 0.77 < played * FULL * factor_after(5, played) <= 0.9


def test_overbooking_is_bounded_and_only_for_a_pool_that_stays_full():
    assert (factor_after(20, played=0.3), factor_after(20, played=0)) == (MOST, 1)
    assert factor_after(20, played=0.3, is_turning_away=False) == 1
    stretched = Overbooking(now=0)
    stretched.factor = MOST
    assert factor_after(4, played=1, overbooking=stretched) < 1.1


@pytest.mark.parametrize("slots", [1, 2, 8, 200])
def test_more_slots_are_wanted_before_the_pool_is_full(slots):
    assert scaling.slots_for(0.8 * slots) > 1.1 * slots
    assert scaling.slots_for(0.6 * slots) <= slots
