"""A tournament's game binds its players: whoever doesn't come loses."""

import pytest

from outflank.room.v1.room_pb2 import CallOffMatchRequest, UpdatePlayerRequest
from outflank_contracts.terms import Clock, Days, Event, NoLimit, Source, Terms, TurnTimer
from outflank_room.game import settings
from services.room.tests.table import Table, person


def matched(control=Clock(300, 0), listed=False, rated=False, **request):  # noqa: B008
    terms = Terms(control, rated=rated, source=Source.EVENT, event=Event("club", listed))
    return Table.matched(terms, first_is_black=True, **request)


@pytest.mark.parametrize(
    ("control", "seconds", "reason"),
    [
        (Clock(300, 0), 31, "timeout"),
        (TurnTimer(30, True), 31, "timeout"),
        (NoLimit(), 61, "disconnected"),
        (Days(1), 24 * 3600 + 1, "timeout"),
    ],
)
def test_whoever_never_comes_loses_under_every_time_control(control, seconds, reason):
    table = matched(control)
    table.sockets.discard("bob")
    table.leases = [each._replace(seen=each.seen - 1, until=table.now) for each in table.leases]
    table.move()
    table.wait(seconds)
    assert table.result == ("black", reason)
    assert [each.absent for each in table.results[0].game.contestants] == [False, True]


def test_resigning_at_once_loses_but_is_no_absence():
    table = matched()
    table.do("ann", "resign")
    assert table.result == ("white", "resigned")
    assert not any(each.absent for each in table.game.contestants)


def test_calling_a_match_off_leaves_a_finished_game_as_it_is():
    running, over = matched(), matched()
    over.do("ann", "resign")
    for table in (running, over):
        table.apply(CallOffMatchRequest())
    assert (running.result, over.result) == ((None, "void"), ("white", "resigned"))


def test_a_given_name_outlasts_a_change_to_its_player_but_not_their_deletion():
    table = matched(names={"ann": "Ann Lee"})
    table.apply(UpdatePlayerRequest(player=person("ann", revision=2, level=7)))
    shown = table.game.contestants[0].player
    assert (shown.name, shown.level) == ("Ann Lee", 7)
    table.apply(UpdatePlayerRequest(player={"id": "ann", "revision": 3}, expelled=True))
    assert b"Ann" not in table.room.SerializeToString()


@pytest.mark.parametrize("listed", [True, False])
def test_the_home_page_does_not_give_away_a_tournament_that_is_by_link(listed):
    assert settings.is_listed(matched(listed=listed, rated=True).room) == listed
