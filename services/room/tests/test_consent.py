"""No game starts without you, and nobody is pestered."""

import pytest

from outflank.room.v1.state_pb2 import COLOURS_ALTERNATE, REASON_VOID
from outflank_room.game.machine import PlayingElsewhere
from services.room.tests.table import Table


def finished(*others, **settings):
    table = Table.playing(*others, moves="f5f6", **settings)
    table.do("bob", "resign")
    table.confirm()
    table.results.clear()
    return table


def offers(table):
    return [member.player.id for member in table.room.members if member.wants_rematch]


@pytest.mark.parametrize(
    "go", [lambda table: table.drop("ann"), lambda table: table.apply(PlayingElsewhere("ann"))]
)
def test_an_offer_lapses_when_its_maker_goes_and_does_not_return_with_them(go):
    table = finished()
    table.do("ann", "rematch", wanted=True)
    go(table)
    table.do("bob", "rematch", wanted=True)
    table.connect("ann")
    assert (table.result, offers(table)) == (("black", "resigned"), ["bob"])


@pytest.mark.parametrize("turn_seconds", [0, 3, 30])
@pytest.mark.parametrize("absentee", ["ann", "bob"])
@pytest.mark.parametrize("noticed_after", [1, 7])
def test_someone_who_had_just_gone_gets_no_automatic_move_and_no_loss(
    turn_seconds, absentee, noticed_after
):
    table = finished(turn_seconds=turn_seconds)
    table.do(absentee, "rematch", wanted=True)
    table.go_silent(absentee)
    table.wait(1)
    table.do("bob" if absentee == "ann" else "ann", "rematch", wanted=True)
    if absentee == "bob":
        table.move()
    table.wait(noticed_after)
    table.drop(absentee)
    table.wait(60)
    assert (table.result, table.jobs, table.results) == ((None, "void"), [], [])


def test_someone_who_comes_late_plays_as_anyone_does():
    table = Table()
    table.do("bob", "join")
    table.drop("bob")
    table.do("ann", "start")
    table.move()
    table.wait(10)
    table.connect("bob")
    table.time_out()
    assert (table.result, len(table.moves)) == (None, 2)
    assert table.game.contestants[1].disconnections == 0


def test_a_team_plays_on_without_a_teammate_who_never_came():
    table = Table(player_limit=3)
    for name in ("bob", "cat"):
        table.do(name, "join")
    table.drop("cat")
    table.do("ann", "start")
    table.play("f5f6")
    table.time_out()
    assert (table.active, table.jobs, table.game.contestants[2].out) == ("ann", [], REASON_VOID)


def test_a_team_loses_by_the_act_of_the_one_who_came():
    table = Table(player_limit=3)
    for name in ("bob", "cat"):
        table.do(name, "join")
    table.drop("cat")
    table.do("ann", "start")
    table.play("f5f6")
    table.do("ann", "resign")
    table.time_out()
    assert table.result == ("white", "resigned")


def test_a_void_game_does_not_use_up_a_turn_of_the_colours():
    table = finished(colours=COLOURS_ALTERNATE)
    for _ in range(2):
        table.do("ann", "start")
        assert (table.active, table.game.too_early) == ("bob", True)
        table.do("ann", "resign")


@pytest.mark.parametrize("second_no", ["said", "moved on"])
def test_after_two_refused_takebacks_there_is_no_third_until_the_next_game(refused, second_no):
    table = Table.playing(moves="f5")
    table.do("ann", "undo")
    table.do("bob", "answer_takeback", accept=False)
    table.play("f6e6")
    table.do("ann", "undo")
    if second_no == "said":
        table.do("bob", "answer_takeback", accept=False)
    table.play("f4")
    with refused("takebacks_refused"):
        table.do("ann", "undo")
    table.do("bob", "undo")
    table.do("ann", "resign")
    table.do("ann", "start")
    table.play("f5")
    table.do("ann", "undo")


def test_a_takeback_that_ran_out_of_time_was_not_refused():
    table = Table.playing(moves="f5", forfeit_on_timeouts=False)
    for _ in range(3):
        table.do("ann", "undo")
        table.wait(30.501)
        assert (table.game.HasField("takeback"), table.game.takeback_declined) == (False, False)
        table.answer()
        table.move()


def decline_twice():
    table = finished()
    for _ in range(2):
        table.do("ann", "rematch", wanted=True)
        table.do("bob", "rematch", wanted=False)
    return table


def test_after_two_declined_rematches_there_is_no_third_for_ten_minutes(refused):
    table = decline_twice()
    assert (offers(table), table.room.members[1].declined_rematch) == ([], True)
    table.do("ann", "leave")
    table.do("ann", "join")
    table.wait(599)
    with refused("rematches_refused"):
        table.do("ann", "rematch", wanted=True)
    table.wait(1)
    table.do("ann", "rematch", wanted=True)


def test_the_one_who_declined_may_offer_and_a_game_clears_the_count():
    table = decline_twice()
    table.do("bob", "rematch", wanted=True)
    table.do("ann", "rematch", wanted=True)
    table.do("ann", "resign")
    table.do("ann", "rematch", wanted=True)
    assert offers(table) == ["ann"]
