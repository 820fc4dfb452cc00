from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EXPERT
from outflank.room.v1.state_pb2 import MODE_COMPUTER
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from services.room.tests.table import Table

EXPERT = {"level": LEVEL_EXPERT, "player_colour": COLOUR_BLACK}


def test_undo_against_the_computer_goes_back_across_a_pass():
    table = Table(MODE_COMPUTER, computer=EXPERT)
    for mine, reply in (("f5", "f6"), ("d3", "g5"), ("h5", "h4"), ("g7", "h6")):
        table.move(mine)
        table.answer(square=reply)
    assert [job.pause_ms for job in table.jobs] == [700, 700, 700, 700, 1400]
    table.answer(square="c5")
    table.do("ann", "undo")
    assert (len(table.moves), table.active, table.game.assisted) == (6, "ann", True)


def test_a_reply_to_an_undone_move_is_dropped_even_in_the_same_position():
    table = Table(MODE_COMPUTER, computer=EXPERT)
    table.move("f5")
    table.do("ann", "undo")
    table.move("f5")
    stale, fresh = table.jobs
    table.answer(stale, "f6")
    assert table.moves == ["f5"]
    for _ in range(2):
        table.answer(fresh, "d6")
    assert table.moves == ["f5", "d6"]


def test_a_forced_move_is_not_a_choice_to_go_back_to():
    table = Table.playing(turn_seconds=0)
    while len(table.legal) > 1:
        table.move()
    forced, asker = len(table.moves), table.active
    table.move()
    table.do(asker, "undo")
    table.do(table.game.takeback.asked_of, "answer_takeback", accept=True)
    assert len(table.moves) < forced
    assert (table.active, len(table.legal) > 1) == (asker, True)


def test_in_teams_the_opposing_active_player_answers_and_the_asker_moves_again(refused):
    table = Table.playing("bob", "cat", "dan", moves="f5f6e6")
    table.do("ann", "undo")
    with refused("no_takeback"):
        table.do("bob", "answer_takeback", accept=True)
    table.do("dan", "answer_takeback", accept=True)
    assert (table.moves, table.active, table.game.assisted) == ([], "ann", False)


def test_a_declined_takeback_cannot_be_asked_again_on_that_turn(refused):
    table = Table.playing(moves="f5")
    table.do("ann", "undo")
    table.do("bob", "answer_takeback", accept=False)
    with refused("takeback_declined"):
        table.do("ann", "undo")
    assert table.moves == ["f5"]


def test_a_move_lets_a_takeback_lapse(refused):
    table = Table.playing(moves="f5")
    table.do("ann", "undo")
    table.move()
    with refused("no_takeback"):
        table.do("bob", "answer_takeback", accept=True)


def test_a_hint_costs_nothing_until_it_is_given():
    table = Table(MODE_COMPUTER, computer=EXPERT)
    table.do("ann", "hint", turn=table.game.turn)
    assert not table.game.assisted
    table.do("ann", "hint", turn=table.game.turn, given=True)
    assert table.game.assisted
