import pytest

from outflank_cli.bot.turns import allowance
from outflank_cli.bot.wishes import Stakes, Time, Wishes

CLOCK = {"clock": {"initial": 300, "increment": 0}}


def terms(**named):
    return dict.fromkeys(("clock", "turn_seconds", "days", "pool")) | named


def game(seconds_left, too_early=False, **named):
    return {
        "terms": terms(**named),
        "deadline": seconds_left and 1000 * seconds_left,
        "too_early": too_early,
        "clocks": {"black": 300_000},
        "to_move": "black",
    }


@pytest.mark.parametrize(
    ("given", "allowed"),
    [
        (game(91, **CLOCK), (90, True, 60)),
        (game(31, too_early=True, **CLOCK), (10, False, 20)),
        (game(-5, **CLOCK), (1, True, 3)),
        (game(13, turn_seconds=15), (6, False, 8)),
        (game(None), (30, False, 120)),
        (game(3 * 86_400, days=3), (30, False, 120)),
    ],
)
def test_the_engine_is_given_less_time_than_is_left(given, allowed):
    assert allowance(given, now=0, move_seconds=30) == allowed


@pytest.mark.parametrize(
    ("offered", "live_games", "objection"),
    [
        (terms(**CLOCK), 1, None),
        (terms(**CLOCK), 2, "the bot is busy"),
        (terms(days=3), 2, None),
        (terms(pool="blitz", **CLOCK), 0, "it is rated"),
        (terms(), 0, "its kind of time is none"),
        (terms(clock={"initial": 600}), 0, "its clock has 600 s"),
    ],
)
def test_it_takes_only_the_games_that_it_was_told_to(offered, live_games, objection):
    wishes = Wishes(2, Stakes.CASUAL, frozenset({Time.CLOCK, Time.DAYS}), range(60, 301))
    assert wishes.objection(offered, False, live_games) == objection
