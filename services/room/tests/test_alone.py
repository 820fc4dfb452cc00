"""Games against the computer, and on one screen."""

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_BEGINNER
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_LOCAL
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from services.room.tests.table import Table


def against_the_computer(colour):
    return Table(MODE_COMPUTER, computer={"level": LEVEL_BEGINNER, "player_colour": colour})


def test_undo_takes_back_the_reply_too_and_marks_the_game(refused):
    table = against_the_computer(COLOUR_BLACK)
    table.move()
    table.answer()
    assert not table.game.assisted
    table.do("ann", "undo")
    assert (table.moves, table.active, table.game.assisted) == ([], "ann", True)
    with refused("nothing_to_undo", 409):
        table.do("ann", "undo")


def test_a_rematch_keeps_the_level_and_the_colour():
    table = against_the_computer(COLOUR_WHITE)
    for table.coin in (True, False):
        last = table.game.id
        table.do("ann", "resign")
        table.do("ann", "rematch", wanted=True)
        assert table.game.id != last
        assert (table.active, table.jobs[-1].turn) == ("computer", table.game.turn)
        assert table.jobs[-1].level == LEVEL_BEGINNER


def test_nobody_can_move_for_the_computer_or_sit_in_its_game(refused):
    table = against_the_computer(COLOUR_WHITE)
    with refused("not_your_turn", 409):
        table.do("ann", "move", turn=table.game.turn, square="f5")
    with refused("seats_fixed", 403):
        table.do("bob", "join")


def test_two_on_one_screen_have_free_undo_and_neither_timer_nor_hints(refused):
    table = Table(MODE_LOCAL)
    table.play("f5f6d3g5h5h4g7h6c5")
    table.do("ann", "undo")
    assert (len(table.moves), table.game.position.to_move) == (8, COLOUR_WHITE)
    assert table.game.deadline == 0
    with refused("no_hints", 403):
        table.do("ann", "hint", turn=table.game.turn)
    table.do("ann", "resign")
    assert table.result == ("black", "resigned")


def test_a_repeated_undo_takes_back_one_move():
    table = Table(MODE_LOCAL)
    table.play("f5f6e6")
    for _ in range(2):
        table.do("ann", "undo", "the same id")
        assert table.moves == ["f5", "f6"]
