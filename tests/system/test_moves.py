import pytest

from tests.support.api import ok, refusal, start_game


def test_a_game_starts_from_the_standard_position(ann, bob):
    game = start_game(ann, bob)["game"]
    assert game["board"] == "-" * 27 + "OX------XO" + "-" * 27
    assert game["legal"] == ["d3", "c4", "f5", "e6"]
    assert (game["to_move"], game["active_player"]) == ("black", ann.id)
    assert (game["moves"], game["discs"], game["result"]) == ([], {"black": 2, "white": 2}, None)


@pytest.mark.parametrize(
    ("square", "code", "cause"),
    [("a1", "illegal_move", "would not flip"), ("i9", "malformed", "a column from a to h")],
)
def test_a_bad_move_is_refused_with_its_reason_and_changes_nothing(ann, bob, square, code, cause):
    room = start_game(ann, bob)
    response = ann.send(room, "moves", square=square, turn=room["game"]["turn"])
    assert cause in refusal(response, 422, code)
    assert ann.get(room) == room


def test_a_square_may_be_typed_in_capitals(ann, bob):
    assert ann.move(start_game(ann, bob), " F5 ")["game"]["moves"] == ["f5"]


@pytest.mark.parametrize("named", [{"command_id": "one {of} a *kind* \u00e9"}, {}])
def test_the_same_command_sent_again_succeeds_and_changes_nothing(ann, bob, named):
    first = start_game(ann, bob)
    moved = ann.move(first, "f5", **named)
    assert ann.move(first, "f5", **named) == moved
    answered = bob.move(moved, "f6", **named)  # each player's ids are their own
    assert ann.move(first, "f5", **named) == answered
    assert answered["game"]["moves"] == ["f5", "f6"]


def test_colours_are_drawn_for_each_game(ann, bob):
    room, first_movers = bob.do(ann.create(), "join"), set()

    def has_each_begun():
        first_movers.add(ok(ann.http.post(f"/rooms/{room['id']}/start"))["game"]["active_player"])
        ann.do(room, "resign")
        return first_movers == {ann.id, bob.id}

    assert any(has_each_begun() for _ in range(40))


def test_when_time_runs_out_a_move_is_played_and_marked(ann, bob):
    """On the real clock, which the other tests of time move."""
    room = ann.move(start_game(ann, bob, turn_seconds=3, forfeit_on_timeouts=False), "f5")
    game = bob.wait(room, lambda room: room["game"]["automatic"])["game"]
    assert game["automatic"][0] == 2
    assert game["moves"][1] in room["game"]["legal"]
    assert game["turn_started_at"] > room["game"]["deadline"] + 500
    ann.do(room, "resign")
