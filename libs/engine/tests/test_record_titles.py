import pytest

from outflank_engine import records


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("Black: Ann Lee, White: Bob", ("Ann Lee", "Bob")),
        ("White: Bob\nBlack: Ann", ("Ann", "Bob")),
        ("黒\uff1a山田\u3000白\uff1a佐藤", ("山田", "佐藤")),
        ("Black: 40 White: 24", ("", "")),
    ],
)
def test_names_above_a_transcript_belong_to_that_game_alone(title, names):
    games = records.read(f"f5d6c3d3\n{title}\nf5f6e6f4\nGame 3: f5f4e3f6".encode())
    assert [(game.black, game.white) for game in games] == [("", ""), names, ("", "")]


def test_a_file_with_no_game_is_named_among_files_that_have_some():
    (_, good), (at, bad) = records.read_together([b"f5d6", b"hello there"])
    assert (good.moves, at, bad.fault) == (("f5", "d6"), 1, "no_moves")
