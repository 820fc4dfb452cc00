"""Which moves are played, and that each is played once."""

from itertools import permutations

import pytest

from services.room.tests.table import Table
from tests.support.data import EDGE_GAMES

BEFORE_A_PASS = "f5f6d3g5h5h4g7"


@pytest.mark.parametrize(
    ("player", "square", "code", "status", "cause"),
    [
        ("ann", "a1", "illegal_move", 422, "would not flip"),
        ("ann", "d4", "illegal_move", 422, "already a disc"),
        ("bob", "f5", "not_your_turn", 409, "not your turn"),
        ("cat", "f5", "not_playing", 403, ""),
    ],
)
def test_a_bad_move_is_refused_with_its_reason_and_changes_nothing(
    refused, player, square, code, status, cause
):
    table = Table.playing()
    before = table.room
    with refused(code, status, cause):
        table.do(player, "move", turn=table.game.turn, square=square)
    assert table.room == before


def test_a_teammate_must_wait_for_their_own_turn(refused):
    table = Table.playing("bob", "cat", "dan", moves="f5f6")
    with refused("not_your_turn", 409):
        table.do("ann", "move", turn=table.game.turn, square="e6")


def test_a_stale_move_is_never_played_in_a_later_position(refused):
    table = Table.playing()
    first = table.game.turn
    assert "d3" in table.legal
    table.play("f5f6")
    assert "d3" in table.legal
    before = table.room
    with refused("stale_turn", 409):
        table.do("ann", "move", turn=first, square="d3")
    assert table.room == before


def test_two_moves_for_one_turn_play_only_the_first_even_across_a_pass(refused):
    table = Table.playing(moves=BEFORE_A_PASS)
    turn = table.game.turn
    table.move("h6")
    assert (table.active, "c5" in table.legal) == ("bob", True)
    with refused("stale_turn", 409):
        table.do("bob", "move", turn=turn, square="c5")
    assert table.moves[7:] == ["h6"]


def test_a_player_who_must_pass_need_not_be_there():
    table = Table.playing(moves=BEFORE_A_PASS)
    table.drop("ann")
    table.play("h6c5")
    assert [ply.passed for ply in table.game.plies[7:]] == [True, False]


@pytest.mark.parametrize("command_id", ["mine", ""])
def test_the_same_move_sent_again_succeeds_and_changes_nothing(command_id):
    table = Table.playing()
    first = {"turn": table.game.turn, "square": "f5"}
    table.do("ann", "move", command_id, **first)
    # Each player's ids are their own.
    table.do("bob", "move", command_id, turn=table.game.turn, square="f6")
    answered = table.room
    table.do("ann", "move", command_id, **first)
    assert (table.room, table.moves) == (answered, ["f5", "f6"])


def test_nothing_can_be_played_after_a_resignation(refused):
    table = Table.playing(moves="f5f6")
    table.do("ann", "resign")
    with refused("game_over", 409):
        table.do("ann", "move", turn=table.game.turn, square="e6")
    assert table.result == ("white", "resigned")


@pytest.mark.parametrize("order", list(permutations(["board", "resigned", "disconnected"])))
def test_of_the_last_move_a_resignation_and_an_absence_the_first_decides(refused, order):
    table = Table.playing(moves=EDGE_GAMES["shortest"]["moves"][:-2], turn_seconds=0)
    table.drop("bob")
    table.wait(59.999)
    commands = {"board": lambda: table.move("c5"), "resigned": lambda: table.do("bob", "resign")}
    for reason in order:
        if reason == "disconnected":
            table.wait(0.001)
        elif table.result:
            with refused("game_over", 409):
                commands[reason]()
        else:
            commands[reason]()
    assert (table.result, len(table.room.unconfirmed)) == (("black", order[0]), 1)


def test_a_takeback_across_a_pass_returns_to_the_askers_last_real_choice(refused):
    table = Table.playing(moves="f5f6d3g5h5h4")
    choice = table.game
    table.play("g7h6c5")
    table.do("ann", "undo")
    asked_on = table.game.turn
    with refused("no_takeback", 409):
        table.do("ann", "answer_takeback", accept=True)
    table.do("bob", "answer_takeback", accept=True)
    game = table.game
    assert (game.plies, game.position, table.active) == (choice.plies, choice.position, "ann")
    assert game.turn > asked_on
