from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EASY, LEVEL_EXPERT, LEVEL_HARD
from outflank.player.v1.player_pb2 import Withheld
from outflank.profile.v1.progress_pb2 import Progress
from outflank.room.v1.state_pb2 import MODE_COMPUTER
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_contracts import ids
from outflank_contracts.enums import Words
from outflank_contracts.pools import paired_in
from outflank_profile import ratings, rewards, strength
from outflank_profile.weeks import DAY
from services.room.tests.table import Table, person
from tests.support.data import EDGE_GAMES, squares

FULL, SHORTEST = (EDGE_GAMES[name]["moves"] for name in ("five_passes", "shortest"))
WITHHELD = Words(Withheld)
ANN = ids.of_key("ann")


def result(moves, pool="blitz", rated=True, loser="bob", days_later=0):
    """Ann wins, by resignation unless the moves end the game."""
    both = [person(each, rating=ratings.START) for each in (ANN, ids.of_key(loser))]
    table = Table.matched(paired_in(pool, rated), both, first_is_black=True)
    table.play(moves)
    if not table.result:
        table.do(both[1], "resign")
    table.results[-1].game.result.at += days_later * DAY
    return table.results[-1]


def granted(results, player=ANN):
    progress = Progress()
    return [rewards.grant(progress, each, player) for each in results], progress


def test_two_move_resignations_lift_nobody_and_still_cost_the_loser():
    results = [result("f5d6")] * 6
    given, winner = granted(results)
    assert (ratings.of(winner, "blitz"), winner.all_time.experience) == (ratings.START, 0)
    assert {WITHHELD.word(each.withheld) for each in given} == {"short_game"}
    given, loser = granted(results, ids.of_key("bob"))
    assert all(each.rating.after < each.rating.before for each in given)
    assert ratings.of(loser, "blitz").value < 1200


def test_only_a_days_first_three_wipe_outs_earn_anything_whoever_loses_them():
    results = [result(SHORTEST, rated=False, loser=f"dummy {n}") for n in range(30)]
    given, progress = granted([*results, result(FULL), result(SHORTEST, rated=False, days_later=1)])
    assert [each.experience for each in given] == [30] * 3 + [0] * 27 + [50, 30]
    assert progress.games_played == 32


def test_ten_full_games_on_each_of_two_evenings_lose_nothing_and_more_give_nothing():
    results = [result(FULL)] * 23
    given, _ = granted([*results, result(FULL, loser="cat"), result(FULL, days_later=1)])
    assert [each.experience for each in given] == [50] * 20 + [0] * 3 + [50, 50]
    assert [each.rating.after > each.rating.before for each in given] == [True] * 20 + [
        False
    ] * 3 + [True] * 2
    assert WITHHELD.word(given[20].withheld) == "same_opponent"
    lost, _ = granted(results, ids.of_key("bob"))
    assert all(each.rating.after < each.rating.before for each in lost)


def test_a_won_position_against_expert_earns_nothing():
    computer = {"level": LEVEL_EXPERT, "player_colour": COLOUR_BLACK}
    table = Table(MODE_COMPUTER, computer=computer, opening={"moves": FULL[:40]})
    for square in squares(FULL[40:]):
        table.move(square) if table.active == "ann" else table.answer(square=square)
    (reward,), progress = granted(table.results, "ann")
    assert (table.result, WITHHELD.word(reward.withheld)) == (("black", "board"), "chosen_position")
    assert (progress.all_time.ByteSize(), list(progress.achievements)) == (0, [])


def test_each_pool_has_its_own_rating_and_count():
    _, progress = granted([result(FULL, pool) for pool in ("turn", "bullet", "bullet")])
    by_pool = {
        pool: (round(ratings.of(progress, pool).value), ratings.games_in(progress.all_time, pool))
        for pool in ("turn", "blitz")
    }
    assert by_pool == {"turn": (1742, 1), "blitz": (1500, 0)}
    assert ratings.of(progress, "bullet").value > progress.rating.value
    assert progress.all_time.ranked_games == 3


def test_the_house_bot_goes_by_a_rating_or_else_by_the_levels_beaten():
    newcomer = Progress()
    assert strength.matching_level(newcomer, "blitz") == LEVEL_EASY
    newcomer.all_time.computer_wins[LEVEL_HARD] = 1
    assert strength.matching_level(newcomer, "blitz") == LEVEL_HARD
    rated = Progress(rating={"value": 2300}, all_time={"ranked_games": 40})
    assert strength.matching_level(rated, "blitz") == LEVEL_EXPERT
