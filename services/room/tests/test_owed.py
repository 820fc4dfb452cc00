from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EASY
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_LOCAL, PHRASE_HELLO
from outflank.rules.v1.rules_pb2 import COLOUR_WHITE
from services.room.tests.table import Table

DAY = 24 * 3600


def test_a_job_is_sent_again_until_it_is_answered_however_busy_the_room_is():
    table = Table(MODE_COMPUTER, computer={"level": LEVEL_EASY, "player_colour": COLOUR_WHITE})
    for _ in range(5):
        table.do("ann", "say", phrase=PHRASE_HELLO)
        table.wait(2)
    assert table.jobs == [table.jobs[0]] * 4
    table.answer()
    table.wait(60)
    assert len(table.jobs) == 4


def test_a_result_outlasts_a_rematch_and_holds_off_expiry_until_it_is_confirmed():
    table = Table.playing(moves="f5f6")
    first = table.game.id
    table.do("ann", "resign")
    table.do("ann", "start")
    table.do("ann", "resign")
    table.outage(2 * DAY)
    assert [each.game.id for each in table.results] == [first, first]
    assert table.due is not None
    table.confirm()
    assert table.due is None


def test_an_idle_room_expires_after_a_day():
    table = Table()
    table.drop("ann")
    table.wait(DAY - 1)
    assert table.due is not None
    table.wait(1)
    assert table.due is None


def test_an_unfinished_game_on_one_screen_is_kept_for_thirty_days():
    table = Table(MODE_LOCAL)
    assert table.due == table.now + 30 * DAY * 1000
    table.do("ann", "resign")
    assert table.due == table.now + DAY * 1000
