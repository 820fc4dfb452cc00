import pytest

from outflank_cli.load import report, usage
from outflank_cli.load.plan import Plan
from outflank_cli.load.tally import GAMES, Tally
from outflank_cli.load.usage import GENERATOR, Reading, Weakened


@pytest.fixture
def run():
    """A surge from 10 s to 30 s. Reviews are refused from 12 s on, and games from 15 s to 33 s."""
    tally = Tally()
    tally.start, tally.end = 1000, 1040
    for second in range(-5, 45):
        now, is_surge = tally.start + second, 10 <= second < 30
        tally.answered(GAMES, now, is_refused=15 <= second <= 33)
        tally.answered("reviews", now, is_refused=second >= 12)
        tally.answered("explorer", now, is_refused=False)
        tally.waited("expert", now, now + (2 if is_surge else 1))
        tally.running += [(now, 25 if is_surge else 20)] * tally.covers(now)
    plan = Plan("", {"expert": 20}, 10, 40, 0, None, surge=3)
    return report.figures(plan, tally, [Reading(GENERATOR, 1, 1)], Weakened(4, 0))


def test_a_surge_is_reported_by_spell_with_what_gave_way_first_and_when_it_came_back(run):
    spells = run.spells.values()
    assert [each.running for each in spells] == [20, 25, 20]
    assert [each.waits_ms["expert"].p50 for each in spells] == [1000, 2000, 1000]
    assert [each.answers[GAMES].refused for each in spells] == [0, 15, 4]
    assert (run.answers["reviews"].first_refused, run.answers[GAMES].first_refused) == (12, 15)
    assert run.recovered == {"explorer": 0, GAMES: 3, "reviews": None}
    assert (run.errors, run.hurried, run.below_level) == ({}, 4, 0)


def test_people_are_told_the_same(run, capsys):
    report.show(run)
    shown = capsys.readouterr().out
    assert "Replies hurried: 4. Below their level: 0." in shown
    assert "Recovered after the surge: explorer in 0 s, games in 3 s, reviews not yet." in shown


def test_counts_from_a_worker_that_restarted_are_not_believed():
    assert usage.since(Weakened(3, 0), Weakened(5, 1)) == (2, 1)
    assert usage.since(Weakened(3, 0), Weakened(1, 0)) is None
