import json

from typer.testing import CliRunner

from outflank_cli.main import app
from tests.support.data import EDGE_GAMES, squares


def replay(text, *flags):
    return CliRunner().invoke(app, ["replay", "-", *flags], input=text)


def test_each_game_is_a_line_and_a_bad_one_is_named_without_stopping_the_rest():
    shortest = EDGE_GAMES["shortest"]["moves"]
    done = replay(f"{shortest}\nf5d6a1\nc4e3\n", "--json")
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"moves": squares(shortest), "black": 13, "white": 0, "finished": True},
        {"moves": ["c4", "e3"], "black": 3, "white": 3, "finished": False},
    ]
    assert "line 2, game 2: Move 3, a1: " in done.stderr
    assert done.exit_code == 1


def test_a_file_with_no_game_in_it_fails_saying_so():
    done = replay("Dear diary\n")
    assert (done.exit_code, done.stdout) == (1, "")
    assert "There is no game in that." in done.stderr
