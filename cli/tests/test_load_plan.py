import pytest
from typer.testing import CliRunner

from outflank_cli.load.plan import share_out
from outflank_cli.main import app


def test_a_mix_shares_out_exactly_the_games_asked_for():
    assert share_out(10, " People=1, easy , hard=1") == {"people": 3, "easy": 4, "hard": 3}
    assert share_out(1, "people=9,expert=1") == {"people": 1}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mix humans", "'humans' is not one of people,"),
        ("--mix people=lots", "must be a whole number"),
        ("--mix idle --watchers 2", "watchers need a game of people"),
    ],
)
def test_a_plan_that_cannot_be_carried_out_is_refused_saying_why(flags, cause):
    run = CliRunner().invoke(app, ["load", "127.0.0.1:0", *flags.split()])
    assert (run.exit_code, cause in run.stderr) == (2, True)
