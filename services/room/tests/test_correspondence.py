from outflank.player.v1 import notice_pb2
from outflank.room.v1.state_pb2 import Room
from outflank_contracts.enums import Words
from outflank_contracts.positions import message_of
from outflank_engine import Position
from outflank_engine.learning import symmetry
from outflank_room.game import clocks, news, own_positions
from services.room.tests.table import Table, person
from tests.support.data import EDGE_GAMES, squares

HOUR, DAY = 3600, 24 * 3600
OCCASIONS = Words(notice_pb2.Occasion)


def by_post(days=3, moves="f5d6"):
    table = Table.playing(days=days, moves=moves)
    table.drop("ann")
    table.drop("bob")
    return table


def calls_for(table, change, actor=""):
    before = table.room
    change()
    calls = news.calls(before, table.room, actor)
    return [(each.player_id, OCCASIONS.word(each.occasion), each.other_id) for each in calls]


def test_being_away_is_normal_and_running_out_loses():
    table = by_post()
    table.wait(3 * DAY)
    assert (table.result, table.clocks) == (None, (0, 3 * DAY))
    assert not any(member.gone_at for member in table.room.members)
    table.wait(1)
    assert (table.result, table.jobs) == (("white", "timeout"), [])


def test_a_game_may_last_years_and_its_room_waits_a_month_after():
    table = by_post(14, moves="")
    for square in squares(EDGE_GAMES["five_passes"]["moves"]):
        table.move(square, after=13.9 * DAY)
    assert table.result == ("black", "board")
    assert {ply.took_ms for ply in table.game.plies} == {round(13.9 * DAY * 1000)}
    table.confirm()
    table.wait(29 * DAY)
    assert table.due is not None
    table.wait(DAY)
    assert table.due is None


def test_a_game_that_nobody_begins_is_void():
    table = by_post(1, moves="f5")
    table.wait(DAY + 1)
    assert table.result == (None, "void")


def test_the_mover_is_called_for_their_turn_and_once_at_four_fifths_of_it():
    table = by_post(5)
    assert calls_for(table, table.move, "ann") == [("bob", "your_turn", "ann")]
    assert calls_for(table, lambda: table.wait(4 * DAY - 1)) == []
    before = table.room
    assert calls_for(table, lambda: table.wait(1)) == [("bob", "reminder", "ann")]
    reminded = [who for who, notice in news.notices(before, table.room) if notice.reminder.room_id]
    assert reminded == ["bob"]
    assert calls_for(table, lambda: table.wait(HOUR)) == []
    assert calls_for(table, lambda: table.do("bob", "resign"), "bob") == [
        ("ann", "game_over", "bob")
    ]


def test_a_live_game_calls_nobody():
    table = Table.playing(clock={"initial": 60})
    assert calls_for(table, table.move, "ann") == []


def test_each_outage_is_added_to_the_turn_which_does_not_start_afresh():
    table = by_post(1)
    table.wait(20 * HOUR)
    table.downtime += 2 * HOUR * 1000  # one that the room slept through
    table.now += 2 * HOUR * 1000
    table.outage(3 * DAY)
    assert table.clocks[0] == 4 * HOUR
    table.wait(4 * HOUR + 1)
    assert table.result == ("white", "timeout")


def test_the_age_of_a_backup_is_not_held_against_the_mover():
    table = by_post(1)
    table.downtime = 7
    table.move(after=HOUR)
    table.wait(10 * HOUR)
    restored = Room.FromString(table.room.SerializeToString())
    clocks.restore(restored, 9 * DAY * 1000)
    table.room, table.now, table.downtime = restored, table.now + 9 * DAY * 1000, 10**9
    table.connect("bob")
    assert table.clocks[1] == 14 * HOUR


def test_it_is_for_accounts(refused):
    guest = person("bob", guest=True)
    with refused("needs_account", 403):
        Table(days=1).do(guest, "join")
    table = Table()
    table.do(guest, "join")
    with refused("needs_account", 403):
        table.do("ann", "configure", days=1)


def test_an_offer_of_another_stands_while_its_maker_is_away():
    table = by_post()
    table.do("ann", "resign")
    table.do("ann", "rematch", wanted=True)
    table.drop("ann")
    table.wait(2 * DAY)
    table.do("bob", "rematch", wanted=True)
    assert (table.result, table.moves) == (None, [])


def line(moves):
    positions = [Position.start()]
    for square in moves:
        positions.append(positions[-1].play(square).position)
    return positions


def test_the_engine_is_barred_from_the_games_position_in_any_symmetry_and_from_what_follows():
    moves = squares(EDGE_GAMES["five_passes"]["moves"])
    game = by_post(moves="".join(moves[:20])).game

    def is_barred(positions):
        return own_positions.are_on(game, list(map(message_of, positions)))

    assert all(is_barred([image]) for image in symmetry.images(line(moves[:20])[-1]))
    assert [is_barred(line(moves[:count])) for count in (0, 18, 19, 20, 30)] == [0, 0, 1, 1, 1]


def test_a_game_that_has_hardly_begun_bars_no_other_game():
    moves = squares(EDGE_GAMES["five_passes"]["moves"])
    for played, barred in ((0, []), (3, [3])):
        game = by_post(moves="".join(moves[:played])).game
        lines = [list(map(message_of, line(moves[:count]))) for count in range(12)]
        assert [n for n, each in enumerate(lines) if own_positions.are_on(game, each)] == barred
