import json

from typer.testing import CliRunner

from outflank_cli.main import app
from tests.support.data import EDGE_GAMES, squares
from tests.support.records import wthor, wthor_names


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


RESIGNED = "(;GM[Othello]PC[Open]PB[Zoë]PW[Bob]RE[-64.000:r]B[f5//1.5]W[d6//2];)"


def test_a_game_that_was_given_up_is_finished_and_says_how():
    assert json.loads(replay(RESIGNED, "--json").stdout) == {
        **{"moves": ["f5", "d6"], "black": 3, "white": 3, "finished": True},
        **{"names": {"black": "Zoë", "white": "Bob"}, "event": "Open", "times": [1.5, 2]},
        "result": {"winner": "white", "reason": "resigned", "score": -64},
    }
    assert "3-3, White won by resignation" in replay(RESIGNED).stdout


def test_a_game_is_written_in_another_format_with_a_word_on_what_that_cannot_hold():
    as_pgn = replay(RESIGNED, "--to", "pgn")
    assert (replay(as_pgn.stdout, "--json").stdout, as_pgn.stderr) == (
        replay(RESIGNED, "--json").stdout,
        "",
    )
    plain = replay(RESIGNED, "--to", "transcript")
    assert (plain.exit_code, plain.stdout) == (0, "f5d6\n")
    assert "Left out of the transcript: move times, in 1 game." in plain.stderr


def test_wthors_files_of_names_name_the_games_that_they_come_with(tmp_path):
    games, players = tmp_path / "WTH_2023.wtb", tmp_path / "WTHOR.JOU"
    games.write_bytes(wthor("f5d6"))
    players.write_bytes(wthor_names(20, "???", "Lévy Hervé", "Voss Mirela"))
    named = CliRunner().invoke(app, ["replay", str(games), str(players)])
    assert "'Lévy Hervé' v 'Voss Mirela'" in named.stdout
    assert "WTHOR.JOU" in CliRunner().invoke(app, ["replay", str(games)]).stderr
