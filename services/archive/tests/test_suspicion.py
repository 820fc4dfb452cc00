from dataclasses import replace
from itertools import count
from random import Random

import pytest

from outflank_archive.fair_play import showings
from outflank_archive.fair_play.showings import Decision, Showing
from outflank_archive.fair_play.suspicion import suspect, top_loss
from outflank_contracts import terms
from outflank_contracts.modes import RANKED
from outflank_engine.learning import symmetry
from outflank_engine.sounding import Sounding
from tests.support.data import squares
from tests.support.generated import BLACK, WHITE, game_between

RISK = 2.0
_positions = count()


def games(number, share, spread=None):
    """Of 13 decisions each, which lose that share of what a top player does."""
    loss = share * top_loss(RISK)
    return [
        Showing(f"{at}", [Decision(next(_positions), loss, RISK) for _ in range(13)], spread)
        for at in range(number)
    ]


@pytest.mark.parametrize(("share", "needed"), [(0, 10), (0.24, 10), (0.39, 20), (0.49, 39)])
def test_the_less_perfect_the_play_the_more_games_it_takes(share, needed):
    assert suspect(games(needed - 1, share)) is None
    assert len(suspect(games(needed, share)).game_ids) == needed


def test_steady_times_tip_a_close_case_but_never_make_one():
    assert suspect(games(100, 0.53, spread=1.5))
    assert not suspect(games(100, 0.53, spread=4))
    assert not suspect(games(10, 0.53, spread=1.5) + games(90, 0.53))
    assert not suspect(games(100, 0.56, spread=1))


def test_an_honest_past_hides_nothing_and_old_games_accuse_nobody():
    assert suspect(games(10, 0) + games(90, 2)).loss == 0
    assert not suspect(games(40, 1) + games(60, 0))


def test_one_line_played_again_and_again_counts_once():
    assert not suspect(games(1, 0) * 100)


def test_a_planted_blunder_in_every_game_does_not_hide_an_engine():
    planted = [
        game._replace(decisions=[*game.decisions, Decision(next(_positions), 40, RISK)])
        for game in games(10, 0)
    ]
    evidence = suspect(planted)
    assert (evidence.loss, evidence.best_share) == pytest.approx((3 / 14, 13 / 14))


def game_under(given=RANKED, blacks="a"):
    game = game_between(Random(1), blacks, "b", 0, rated=True)
    game.terms.CopyFrom(terms.message_of(given))
    return game


@pytest.mark.parametrize(
    ("changes", "is_screened"),
    [
        ({}, True),
        ({"opening": terms.Given(moves="f5d6", xot=True)}, True),
        ({"rated": False, "source": terms.Source.EVENT}, True),
        ({"rated": False}, False),
        ({"time_control": terms.Days(3)}, False),
        ({"opponent": terms.Opponent.COMPUTER}, False),
        ({"opening": terms.Given(moves="f5d6")}, False),
    ],
)
def test_only_live_games_with_something_at_stake_are_screened(changes, is_screened):
    assert showings.is_screened(game_under(replace(RANKED, **changes))) is is_screened


def test_bots_teams_short_games_and_unknown_terms_are_not_screened():
    bots, short, unknown = game_under(), game_under(), game_under()
    bots.contestants[1].player.bot = True
    short.transcript = short.transcript[:40]
    unknown.terms.ClearField("time_control")
    assert not any(map(showings.is_screened, [bots, short, unknown, game_under(blacks="ac")]))


def test_a_side_is_judged_by_its_own_free_choices_in_an_open_game():
    game = game_under()
    game.automatic.append(23)
    assert showings.to_sound(game)[:3] == [21, 22, 24]
    soundings = {number: Sounding(0, number, RISK) for number in range(1, 33)}
    soundings |= {25: Sounding(-33, 25, RISK), 27: Sounding(0, 27, 0.2)}
    shown = showings.showing_of(game, BLACK, soundings)
    assert [each.loss for each in shown.decisions] == [21, 29, 31]


def test_a_mirrored_game_has_the_same_positions():
    game, mirrored, soundings = game_under(), game_under(), {21: Sounding(0, 0, RISK)}
    turn = next(each for each in symmetry.MAPS if (each["a1"], each["h1"]) == ("h8", "a8"))
    mirrored.transcript = "".join(turn[each] for each in squares(game.transcript))
    (decision,) = showings.showing_of(game, BLACK, soundings).decisions
    assert showings.showing_of(mirrored, BLACK, soundings).decisions == [decision]


def test_times_begin_after_the_given_moves_and_may_be_missing():
    game = game_under()
    game.transcript = game.transcript[:80]
    game.terms.given.moves = game.transcript[:6]
    game.move_ms[:] = [4000, 0, 4000, 1000] * 9 + [4000]
    spreads = [showings.showing_of(game, each, {}).time_spread for each in (BLACK, WHITE)]
    assert spreads == [5, 1]
    game.ClearField("move_ms")
    assert showings.showing_of(game, BLACK, {}).time_spread is None
