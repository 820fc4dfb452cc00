from collections import Counter

from tests.support.api import ok, play, refusal, rewards, start_challenge, start_game
from tests.support.backups import outflank
from tests.support.data import shared, squares
from tests.support.waiting import until
from tests.system.test_learning import analyse

RARE = "f5f6f7g7h7f8e6h6"


def explore(player, moves="", **query):
    return player.http.get("/explorer", params={"moves": moves, **query})


def archive(site, *args, **options):
    done = outflank("archive", *args, "--data", site.data, **options)
    return done.returncode, done.stdout.decode(), done.stderr


def library(player, name):
    listed = player.fetch("/explorer/libraries")["libraries"]
    return next((each for each in listed if each["name"] == name), None)


def test_with_no_games_it_has_every_move_with_its_value_and_name(ann):
    (first,) = ok(explore(ann, source="mine"))["moves"]
    assert (first["square"], sorted(first["mirrors"]), first["games"]) == (
        "f5",
        ["c4", "d3", "e6"],
        0,
    )
    moves = ok(explore(ann, " F5 ", source="mine"))["moves"]
    assert (len(moves), moves[-1]["square"], moves[-1]["opening"]) == (3, "f4", "Parallel Opening")
    assert moves[0]["value"] >= moves[1]["value"] > moves[2]["value"]


def test_a_finished_game_is_explored_by_anyone_and_among_its_players_own(site, ann, bob):
    room = bob.do(play(start_game(ann, bob), [ann, bob], RARE), "resign")
    rewards(ann, room)
    cy, turned = site.player(), "c4c3c2b2a2c1d3"
    found = until(lambda: (it := ok(explore(cy, turned)))["games"] and it)
    assert (found["moves"][0]["square"], found["moves"][0]["black_wins"]) == ("a3", 1)
    (sample,) = found["samples"]
    assert (sample["id"], sample["black"], sample["white"]) == (
        room["game"]["id"],
        ann.name,
        bob.name,
    )
    own = [(ann, {}), (ann, {"colour": "white"}), (bob, {"colour": "white"}), (cy, {})]
    assert [ok(explore(it, "d3", source="mine", **side))["games"] for it, side in own] == [
        1,
        0,
        1,
        0,
    ]


def test_bad_questions_are_refused_with_their_cause(ann):
    assert "Move 2, a1" in refusal(explore(ann, "f5a1"), 422, "bad_record")
    assert "Move 2" in refusal(explore(ann, "f5d"), 422, "bad_record")
    assert "d4" in refusal(explore(ann, start="X" + "-" * 63 + " X"), 422, "bad_record")
    assert "source" in refusal(explore(ann, source="theirs"), 422, "malformed")
    refusal(explore(ann, source="9" * 10), 404, "no_such_library")


def test_it_is_engine_help(site):
    ann, bob, cy = site.player().sign_up(), site.player().sign_up(), site.player()
    room, *pair = start_challenge(ann, bob, days=3)
    play(room, pair, "f5d6c3d3c4f4f6f3")
    refusal(explore(ann, "c4e3f6e6f5c5c3c6"), 403, "own_position")
    ok(explore(ann, "f5d6c3d3c4f4e6"))
    board = ok(analyse(cy, moves=squares("f5d6c3d3c4f4f6f3")))["board"]
    swapped = board.translate(str.maketrans("XO", "OX"))
    after_e6 = ok(analyse(cy, moves=squares("f5d6c3d3c4f4f6f3e6")))["board"]
    for start in (swapped, after_e6):
        refusal(explore(ann, start=f"{start} O"), 403, "own_position")
        ok(explore(cy, start=f"{start} O"))
    start_game(bob, site.player())
    refusal(explore(bob), 403, "in_live_game")
    cy.create("computer")
    refusal(explore(cy), 409, "counts_as_hint")


def test_an_operator_loads_lists_and_removes_a_library(site, ann, tmp_path):
    file = tmp_path / "club.txt"
    file.write_text("f5d6c3\nf5d6c3\nc4e3f5\nf5d6c3d3c4a1\n")
    status, said, complaint = archive(site, "import", file, "--name", "Club  盤")
    assert (status, said) == (1, "Added to Club 盤: 3 games.\nCould not be read: 1 game.\n")
    assert "line 4, game 4: Move 6, a1" in complaint
    again = archive(site, "import", "-", "--name", "Club 盤", input=b"F5 D6 C3")
    assert again[:2] == (0, "Added to Club 盤: 0 games.\nLoaded before: 1 game.\n")
    assert "Club 盤: 3 games" in archive(site, "list")[1]
    found = ok(explore(ann, "f5d6", source=library(ann, "Club 盤")["id"]))
    assert [(it["square"], it["games"]) for it in found["moves"][:2]] == [("c3", 2), ("c4", 1)]
    assert archive(site, "remove", "Club 盤")[:2] == (0, "Removed Club 盤: 3 games.\n")
    assert library(ann, "Club 盤") is None
    assert "no library is called" in archive(site, "remove", "Club 盤")[2]


def test_a_year_of_tournament_games_is_counted_as_its_bytes_have_it(site, ann):
    file = shared("wthor/WTH_2021.wtb")
    assert archive(site, "import", file, file, "--name", "2021")[0] == 0
    raw = file.read_bytes()[16:]
    games = [raw[at : at + 68] for at in range(0, len(raw), 68)]
    source = library(ann, "2021")["id"]
    # In such a file every game begins with f5, which is 56, and no other order reaches these.
    for line, codes in {"f5": [56], "f5d6": [56, 64], "d3c3": [56, 66]}.items():
        theirs = [each for each in games if list(each[8 : 8 + len(codes)]) == codes]
        wins = Counter(each[8 + len(codes)] for each in theirs if each[6] > 32)
        expected = [
            (n, wins[code]) for code, n in Counter(it[8 + len(codes)] for it in theirs).items()
        ]
        found = ok(explore(ann, line, source=source))
        assert sorted(expected) == sorted(
            (it["games"], it["black_wins"]) for it in found["moves"] if it["games"]
        )
        assert all(it["moves"][: len(codes)] == squares(line) for it in found["samples"])
