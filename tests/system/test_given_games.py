"""What becomes of a game with a start or given moves: its review, its puzzles and its records."""

import pytest

from outflank_engine.records import Record, fields
from tests.support.api import ok, play, refusal, rewards, start_challenge, start_game
from tests.support.data import squares
from tests.system.test_learning import SLIP, review_line, reviewed

MOVES = squares(SLIP)


def finish_from(ann, bob, skipped, given, **terms):
    """SLIP, from the position after some moves, with some more given."""
    start = fields.diagram(Record(tuple(MOVES[:skipped])).end, "X")
    opening = {"start": start, "moves": MOVES[skipped : skipped + given]}
    room = start_game(ann, bob, opening=opening, **terms)
    room = play(room, [ann, bob], "".join(MOVES[skipped + given :]))
    rewards(ann, room)
    return ann.fetch(f"/games/{room['game']['id']}")


def verdicts(review):
    """Without the order of equally good moves, which two searches need not share."""
    return [(move["number"], move["loss"], bool(move["advice"])) for move in review["moves"]]


def test_given_moves_are_not_judged_and_make_no_puzzle(ann, bob):
    played = finish_from(ann, bob, 44, 0)
    whole = reviewed(ann, played["id"])
    assert [move["square"] for move in whole["moves"]] == MOVES[44:]
    (puzzle,) = ann.fetch("/me/puzzles")["puzzles"]
    assert ann.fetch(f"/puzzles/{puzzle['id']}") == puzzle
    slip = int(puzzle["id"].partition("-")[2])
    assert whole["moves"][slip - 1]["advice"]

    game = finish_from(ann, bob, 44, slip)
    review = reviewed(ann, game["id"])
    assert (review["given"], verdicts(review)) == (slip, verdicts(whole)[slip:])
    assert (review["deciding_move"] or 99) > slip
    line = {key: game[key] for key in ("start", "moves", "given")}
    pasted = ok(review_line(ann, **line))
    assert verdicts(pasted) == verdicts(review)
    assert (pasted["given"], pasted["deciding_move"]) == (slip, review["deciding_move"])
    assert puzzle["board"] not in [
        each["board"] for each in ann.fetch("/me/puzzles")["puzzles"] if game["id"] in each["id"]
    ]
    refusal(ann.http.get(f"/puzzles/{game['id']}-{slip}"), 404, "no_such_puzzle")
    assert review_line(ann, moves=["f5"], given=2).status_code == 422


@pytest.mark.parametrize(
    "time",
    [
        {"clock": {"initial": 180, "increment": 2}},
        {"turn_seconds": 45},
        {"days": 3},
        {"turn_seconds": None},
    ],
)
def test_a_game_as_the_api_gives_it_is_imported_just_as_its_export_is(site, time):
    ann, bob = site.player().sign_up(), site.player().sign_up()
    path = f"/games/{finish_from(ann, bob, 56, 1, **time)['id']}"
    raw, exported = (
        ok(ann.http.post("/imports", content=ann.http.get(each).content))["games"]
        for each in (path, f"{path}/export?format=pgn")
    )
    assert raw == exported
    assert bool(raw[0]["time_control"]) == any(time.values())


def test_an_export_comes_back_with_its_start_given_moves_times_and_clock(ann, bob):
    game = finish_from(ann, bob, 50, 3, clock={"initial": 180, "increment": 2})
    expected = {key: game[key] for key in ("start", "moves", "given")} | {
        "times": [None] * 3 + [ms / 1000 for ms in game["move_ms"]],
        "time_control": "180+2",
    }
    files = [
        ann.http.get(f"/games/{game['id']}/export?format=pgn"),
        ann.http.get(f"/games/{game['id']}/export?format=ggf"),
        ann.http.get(f"/players/{ann.id}/games/export"),
        ann.http.post("/exports", json=expected | {"format": "ggf"}),
    ]
    for file in files:
        assert "Outflank-Left-Out" not in file.headers
        (back,) = ok(ann.http.post("/imports", content=file.content))["games"]
        assert {key: back[key] for key in expected} == expected
    ok(ann.http.post("/me/collections", content=files[0].content))
    (kept,) = ann.fetch("/me/collected-games")["games"]
    assert {key: kept[key] for key in expected} == expected


def test_a_review_does_not_help_with_a_running_correspondence_game(ann, bob):
    game = finish_from(ann, bob, 44, 0)
    start_challenge(ann.sign_up(), bob.sign_up(), days=3, opening=MOVES[:48])
    refusal(ann.http.post(f"/games/{game['id']}/review"), 403, "own_position")
