from datetime import UTC, datetime

import pytest

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_HARD
from outflank.profile.v1.progress_pb2 import SLOT_STONES, SLOT_SURFACE, Progress
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_LOCAL
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_profile import equipment, experience, rewards, weeks
from services.room.tests.table import Table
from tests.support.data import EDGE_GAMES, squares

TRIUMPH = squares(EDGE_GAMES["five_passes"]["moves"])  # all four corners, and 53 discs


def grant(table, player="ann", progress=None):
    progress = Progress() if progress is None else progress
    return rewards.grant(progress, table.results[-1], player), progress


def beat_hard(before=lambda table: None):
    table = Table(MODE_COMPUTER, computer={"level": LEVEL_HARD, "player_colour": COLOUR_BLACK})
    before(table)
    for square in TRIUMPH:
        table.move(square) if table.active == "ann" else table.answer(square=square)
    return table


def test_beating_the_computer_earns_by_its_level_and_unlocks_equipment():
    reward, progress = grant(beat_hard())
    assert (reward.experience, list(reward.achievements)) == (50, [1, 2, 3])
    assert (progress.all_time.experience, progress.account_experience) == (50, 125)
    assert (reward.reversi_level, reward.account_level) == (2, 2)
    assert list(reward.equipment) == ["ocean", "marble", "shell", "gilded"]
    again, _ = grant(beat_hard(), progress=progress)
    assert (list(again.achievements), list(again.equipment)) == ([], ["terracotta"])
    assert progress.all_time.computer_wins == progress.weekly.computer_wins == {LEVEL_HARD: 2}


@pytest.mark.parametrize(
    "assist",
    [
        lambda table: (table.move(), table.do("ann", "undo")),
        lambda table: table.do("ann", "hint", turn=table.game.turn, given=True),
    ],
)
def test_a_solo_game_with_an_undo_or_a_hint_earns_nothing(assist):
    reward, progress = grant(beat_hard(assist))
    assert reward.ByteSize() == progress.all_time.ByteSize() == progress.account_experience == 0
    assert not progress.achievements


@pytest.mark.parametrize(
    ("name", "blacks"),
    [
        ("five_passes", [1, 2, 3]),
        ("fifty_two", [1, 3]),
        *(
            (name, [1])
            for name in ("shortest", "wipe_out", "fifty_one", "corners_but_lost", "draw")
        ),
    ],
)
def test_games_at_the_edges_of_the_achievements_earn_as_they_should(name, blacks):
    table = Table.playing(moves=EDGE_GAMES[name]["moves"])
    assert [list(grant(table, each)[0].achievements) for each in ("ann", "bob")] == [blacks, [1]]


def test_a_game_on_one_screen_earns_nothing():
    table = Table(MODE_LOCAL)
    table.play("".join(TRIUMPH))
    assert [each.ByteSize() for each in grant(table)] == [0, 0]


@pytest.mark.parametrize("way_out", ["leave", "resign"])
def test_the_opponents_going_earns_neither_board_achievement(way_out):
    table = Table.playing(moves="".join(TRIUMPH[:-1]))
    table.do("bob", way_out)
    # Give Black everything that the two achievements ask of the board.
    table.results[-1].game.position.black = 2**64 - 1
    assert list(grant(table)[0].achievements) == [1]
    assert grant(table, "bob")[0].ByteSize() == 0


@pytest.mark.parametrize(("by_hand", "earned"), [(4, 0), (5, 30)])
def test_a_game_that_ends_early_rewards_only_five_moves_by_hand(by_hand, earned):
    table = Table.playing()
    table.time_out()
    for _ in range(2 * by_hand):
        table.move()
    table.do("bob", "resign")
    assert grant(table)[0].experience == earned


def test_a_new_week_starts_from_nothing_and_a_late_result_counts_for_all_time_only():
    table, progress = beat_hard(), Progress()
    for shift in (0, weeks.WEEK, -weeks.WEEK):
        table.results[-1].game.result.at += shift
        grant(table, progress=progress)
    assert (progress.all_time.experience, progress.weekly.experience) == (150, 50)


def test_a_week_begins_on_monday():
    monday = round(datetime(2024, 1, 1, tzinfo=UTC).timestamp() * 1000)
    assert weeks.number(monday) == weeks.number(monday - 1) + 1
    assert weeks.end(weeks.number(monday - 1)) == monday


def test_each_level_begins_exactly_at_its_threshold():
    assert [experience.needed_for(level) for level in (1, 2, 3, 4)] == [0, 50, 150, 300]
    for level in range(2, 1000):
        needed = experience.needed_for(level)
        assert (experience.level_at(needed - 1), experience.level_at(needed)) == (level - 1, level)


@pytest.mark.parametrize("slot", [SLOT_SURFACE, SLOT_STONES])
def test_each_slot_has_at_least_five_items_some_of_them_locked(slot):
    items = {item.id for item in equipment.CATALOGUE if item.slot == slot}
    assert len(items) >= 5 > len(items & set(equipment.unlocked(Progress()))) > 0
