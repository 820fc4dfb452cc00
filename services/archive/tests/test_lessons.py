from itertools import pairwise
from random import Random

from outflank.ai_worker.v1.review_pb2 import MoveReview, Review
from outflank.archive.v1.training_pb2 import Drill
from outflank_archive.training import drilling, insights
from outflank_archive.training.own_moves import OwnGame
from outflank_contracts import squares
from outflank_contracts.banks import DAY_MS
from tests.support.generated import START, game_between


def reviewed(losses, blacks=("ann",), opening="Tiger"):
    """The sides take turns. `losses` are by move number: the discs, from a lead, and the cause."""
    game = game_between(Random(len(losses)), blacks, ["bob"], START)
    game.move_ms[:] = [1000] * 30 + [20_000] * 30
    review = Review(complete=True, opening=opening)
    for at, square in enumerate(squares.split(game.transcript)):
        discs, lead, cause = losses.get(at + 1, (0, 0, ""))
        move = MoveReview(squares=f"d4{square}", tenths=[10 * lead, 10 * (lead - discs)])
        move.by_black, move.empties = at % 2 == 0, 60 - at
        if cause:
            move.advice.cause = cause
        review.moves.append(move)
    return OwnGame("ann", game, review)


def table(losses):
    return {each.name: (each.games, each.moves, each.mistakes, each.discs) for each in losses}


def test_a_players_own_losses_are_summed_by_phase_opening_idea_and_time():
    older = reviewed({19: (8, 0, "wedge"), 20: (30, 0, "parity"), 21: (2, 0, "")})
    newer = reviewed({41: (6, 0, "swindle"), 43: (4, 0, "unclear")}, opening="")
    found = insights.of([newer, older])
    assert [(it.name, it.discs) for it in found.games] == [(older.game.id, 10), (newer.game.id, 10)]
    assert table(found.phases) == {
        "opening": (2, 20, 1, 8),
        "midgame": (2, 20, 0, 2),
        "ending": (2, 20, 2, 10),
    }
    assert table(found.openings) == {"Tiger": (1, 30, 1, 10), "": (1, 30, 2, 10)}
    assert table(found.themes) == {
        "edges": (1, 1, 1, 8),
        "parity": (1, 1, 1, 6),
        "unexplained": (1, 1, 1, 4),
    }
    assert table(found.times) == {"to_2": (2, 30, 1, 10), "to_60": (2, 30, 2, 10)}


def test_moves_that_the_player_did_not_choose_are_not_theirs():
    own = reviewed({}, blacks=("ann", "cy"))
    own.game.terms.given.moves = own.game.transcript[:16]
    own.game.movers = bytes([0, 2, 1, 2] * 13)
    own.game.automatic.append(13)
    del own.review.moves[:8], own.review.moves[8].tenths[1:]
    assert [each.number for each in own.moves()] == [9, *range(21, 60, 4)]


def test_a_game_counts_only_with_a_whole_review_of_today_and_no_help():
    helped, outdated, begun = (reviewed(dict.fromkeys(range(n), (0, 0, ""))) for n in range(3))
    helped.game.assisted, outdated.review.moves[0].empties, begun.review.complete = True, 0, False
    found = insights.of([helped, outdated, begun])
    assert (found.games, found.unreviewed) == ([], [outdated.game.id, begun.game.id])


def test_the_mistakes_that_cost_the_most_chance_become_drills():
    losses = {
        11: (20, 60, "a"),
        13: (6, 0, "a"),
        15: (8, 2, "a"),
        16: (40, 9, "a"),
        17: (7, 4, "a"),
    }
    drills = drilling.mistakes_in(reviewed(losses))
    assert [len(each.moves) // 2 + 1 for each in drills] == [15, 17, 13]


def test_right_answers_come_back_ever_later_and_a_wrong_one_soon():
    drill, card, dues = Drill(), "", [START]
    for _ in range(4):
        card = drilling.answer(drill, card, True, dues[-1])
        dues.append(drill.due)
    gaps = [later - earlier for earlier, later in pairwise(dues)]
    assert DAY_MS <= gaps[0] < gaps[1] < gaps[2] < gaps[3]
    drilling.answer(drill, card, False, dues[-1])
    assert (drill.due - dues[-1], drill.answers) == (10 * 60_000, 5)


def test_what_is_being_forgotten_comes_first_and_then_the_newest():
    drills = [(9, 1), (1, 0), (4, 2), (2, 0), (3, 1), (7, 1)]
    ordered = drilling.in_order((Drill(due=due, answers=n) for due, n in drills), now=5)
    assert [each.due for each in ordered] == [3, 4, 2, 1, 7, 9]
