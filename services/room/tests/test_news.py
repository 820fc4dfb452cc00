from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EASY
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_LOCAL, PHRASE_HELLO, Room
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_room.game import news
from services.room.tests.table import Table


def told(before, after):
    return sorted((who, notice.WhichOneof("kind")) for who, notice in news.notices(before, after))


def told_of(table, change):
    before = table.room
    change()
    return told(before, table.room)


def test_a_match_is_announced_to_both_and_only_once():
    table = Table.matched()
    assert told(Room(), table.room) == [
        ("ann", "paired"),
        ("ann", "your_turn"),
        ("bob", "paired"),
        ("bob", "room_changed"),
    ]
    assert told_of(table, table.move) == [("ann", "room_changed"), ("bob", "your_turn")]


def test_a_turn_is_announced_only_as_it_begins():
    table = Table.playing(moves="f5f6")
    both = [("ann", "room_changed"), ("bob", "room_changed")]
    assert told_of(table, lambda: table.do("bob", "say", phrase=PHRASE_HELLO)) == both
    assert told_of(table, lambda: table.do("bob", "resign")) == both


def test_someone_who_loses_their_seat_hears_of_it():
    table = Table()
    table.do("bob", "join")
    assert ("bob", "room_changed") in told_of(
        table, lambda: table.do("ann", "remove", player_id="bob")
    )


def test_the_computers_reply_is_a_turn_but_a_move_on_one_screen_is_not():
    solo = Table(MODE_COMPUTER, computer={"level": LEVEL_EASY, "player_colour": COLOUR_BLACK})
    assert told_of(solo, solo.move) == [("ann", "room_changed")]
    assert told_of(solo, solo.answer) == [("ann", "your_turn")]
    local = Table(MODE_LOCAL)
    assert told_of(local, local.move) == [("ann", "room_changed")]
