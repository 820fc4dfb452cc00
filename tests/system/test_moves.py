import pytest

from tests.support.api import ok, play, refusal, start_game

BEFORE_A_PASS = "f5f6d3g5h5h4g7"


def test_a_game_starts_from_the_standard_position(ann, bob):
    game = start_game(ann, bob)["game"]
    assert game["board"] == "-" * 27 + "OX------XO" + "-" * 27
    assert game["legal"] == ["d3", "c4", "f5", "e6"]
    assert (game["to_move"], game["active_player"]) == ("black", ann.id)
    assert (game["moves"], game["discs"], game["result"]) == ([], {"black": 2, "white": 2}, None)


@pytest.mark.parametrize(
    ("square", "status", "code", "cause"),
    [
        ("a1", 422, "illegal_move", "would not flip"),
        ("d4", 422, "illegal_move", "already a disc"),
        *(
            (malformed, 422, "malformed", "a column from a to h")
            for malformed in ("i9", "", "pass", "f5f6", 37, None, ["f5"], "f\u0665")
        ),
    ],
)
def test_a_bad_move_is_refused_with_its_reason_and_changes_nothing(
    ann, bob, square, status, code, cause
):
    room = start_game(ann, bob, turn_seconds=120)
    response = ann.send(room, "moves", square=square, turn=room["game"]["turn"])
    assert cause in refusal(response, status, code)
    assert ann.get(room) == room


def test_a_square_may_be_typed_in_capitals(ann, bob):
    assert ann.move(start_game(ann, bob), " F5 ")["game"]["moves"] == ["f5"]


def test_only_the_player_whose_turn_it_is_may_move(site, ann, bob):
    room = start_game(ann, bob)
    move = {"square": "f5", "turn": room["game"]["turn"]}
    refusal(bob.send(room, "moves", **move), 409, "not_your_turn")
    refusal(site.player().send(room, "moves", **move), 403, "not_playing")
    assert ann.get(room) == room


def test_a_stale_move_is_never_played_in_a_later_position(ann, bob):
    first = start_game(ann, bob)
    room = play(first, [ann, bob], "f5f6")
    assert "d3" in first["game"]["legal"]
    assert "d3" in room["game"]["legal"]
    refusal(ann.send(room, "moves", square="d3", turn=first["game"]["turn"]), 409, "stale_turn")
    assert ann.get(room) == room


def test_two_moves_for_one_turn_play_only_the_first_even_across_a_pass(ann, bob):
    room = play(start_game(ann, bob), [ann, bob], BEFORE_A_PASS)
    after = bob.move(room, "h6")
    assert (after["game"]["passes"], after["game"]["active_player"]) == ([8], bob.id)
    assert "c5" in after["game"]["legal"]
    refusal(bob.send(room, "moves", square="c5", turn=room["game"]["turn"]), 409, "stale_turn")
    assert bob.get(room)["game"]["moves"][7:] == ["h6"]


@pytest.mark.parametrize("named", [{"command_id": "one {of} a *kind* \u00e9"}, {}])
def test_the_same_command_sent_again_succeeds_and_changes_nothing(ann, bob, named):
    first = start_game(ann, bob)
    moved = ann.move(first, "f5", **named)
    assert ann.move(first, "f5", **named) == moved
    answered = bob.move(moved, "f6", **named)  # each player's ids are their own
    assert ann.move(first, "f5", **named) == answered
    assert answered["game"]["moves"] == ["f5", "f6"]


def test_a_repeated_undo_takes_back_one_move(ann):
    room = play(ann.create("local"), [ann], "f5f6e6")
    for _ in range(2):
        assert ann.do(room, "undo", command_id="u")["game"]["moves"] == ["f5", "f6"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"square": "f5"', "not valid JSON"),
        (b"[]", "must be a JSON object"),
        (b"", "must be a JSON object"),
        (b'{"square": "f5"}', "'turn' is missing"),
        (b'{"square": "f5", "turn": "1"}', "A turn is the whole number"),
        (b'{"square": "f5", "turn": 99999999999999999999}', "A turn is the whole number"),
        (b'{"square": "f5", "turn": 1, "sqare": 1}', "'sqare' is not a field"),
        (b'{"square": "f5", "turn": 1, "command_id": "\\ud800"}', "'command_id'"),
    ],
)
def test_a_malformed_body_is_refused_naming_the_cause(ann, bob, body, cause):
    room = start_game(ann, bob)
    headers = {"content-type": "application/json"}
    response = ann.http.post(f"/rooms/{room['id']}/moves", content=body, headers=headers)
    assert cause in refusal(response, 422, "malformed")
    assert ann.get(room) == room


def test_resigning_ends_the_game_and_nothing_can_be_played_after(ann, bob):
    room = play(start_game(ann, bob), [ann, bob], "f5f6")
    game = ann.do(room, "resign")["game"]
    assert game["result"] == {"winner": "white", "reason": "resigned"}
    assert (game["to_move"], game["active_player"], game["legal"]) == (None, None, [])
    refusal(ann.send(room, "moves", square="e6", turn=game["turn"]), 409, "game_over")


def test_colours_are_drawn_for_each_game(ann, bob):
    room, first_movers = ann.create(), set()
    bob.do(room, "join")
    for _ in range(40):
        first_movers.add(ok(ann.http.post(f"/rooms/{room['id']}/start"))["game"]["active_player"])
        ann.do(room, "resign")
    assert first_movers == {ann.id, bob.id}


def test_when_time_runs_out_a_move_is_played_and_marked(ann, bob):
    room = start_game(ann, bob, turn_seconds=3)
    assert room["game"]["deadline"] - room["game"]["turn_started_at"] == 8000
    with bob.socket(room) as socket:
        game = socket.wait(lambda room: room["game"]["moves"])["game"]
    assert game["automatic"] == [1]
    assert game["moves"][0] in room["game"]["legal"]
    assert game["turn_started_at"] > room["game"]["deadline"] + 500
    assert game["deadline"] - game["turn_started_at"] == 3000
