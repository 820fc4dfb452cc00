import pytest

from outflank.room.v1.state_pb2 import COLOURS_ALTERNATE, COLOURS_RANDOM, PHRASE_HELLO
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from services.room.tests.table import Table, person


def dealt(table, colour):
    return [each.player.id for each in table.game.contestants if each.colour == colour]


def movers(table, count):
    order = []
    for _ in range(count):
        order.append(table.active)
        table.move()
    return order


def test_uneven_teams_take_their_turns_in_rotation():
    table = Table.playing("bob", "cat")
    assert movers(table, 6) == ["ann", "bob", "cat", "bob", "ann", "bob"]


def test_a_pass_does_not_advance_the_rotation():
    table = Table.playing("bob", "cat", "dan", moves="f5f6d3g5h5h4g7h6")
    assert movers(table, 2) == ["bob", "ann"]


def test_a_teammate_who_drops_out_is_skipped_and_the_next_gets_a_fresh_turn():
    table = Table.playing("bob", "cat", "dan", moves="f5f6")
    turn = table.game.turn
    table.wait(20)
    table.do("cat", "resign")
    assert (table.game.deadline - table.now, table.game.turn) == (30_000, turn + 1)
    assert movers(table, 4) == ["ann", "dan", "ann", "bob"]
    table.do("ann", "leave")
    assert table.result == ("white", "left")


@pytest.mark.parametrize("moves", ["", "f5"])
def test_a_game_that_ends_before_both_sides_have_moved_is_void(moves):
    table = Table.playing(moves=moves)
    table.do("bob", "resign")
    assert (table.result, table.results) == ((None, "void"), [])


def test_a_resignation_that_was_held_up_does_not_end_the_next_game(refused):
    table = Table.playing()
    first = table.game.id
    table.do("ann", "resign")
    table.do("ann", "start")
    with refused("game_over"):
        table.do("bob", "resign", game_id=first)


def test_a_late_joiner_watches_until_the_next_game(refused):
    table = Table(player_limit=3)
    table.do("bob", "join")
    table.do("ann", "start")
    table.do("cat", "join", team=COLOUR_WHITE)
    with refused("not_playing"):
        table.do("cat", "resign")
    table.do("ann", "resign")
    table.do("ann", "start")
    assert dealt(table, COLOUR_WHITE) == ["bob", "cat"]


def test_a_game_needs_someone_on_each_team(refused):
    table = Table()
    table.do("bob", "join", team=COLOUR_BLACK)
    with refused("team_empty"):
        table.do("ann", "start")
    table.do("ann", "join", team=COLOUR_WHITE)
    table.do("ann", "start")
    assert dealt(table, COLOUR_BLACK) == ["ann"], "with fixed colours the host is Black"


@pytest.mark.parametrize(
    ("colours", "black"),
    [
        (COLOURS_ALTERNATE, ["ann", "bob", "ann", "bob"]),
        (COLOURS_RANDOM, ["ann", "ann", "bob", "bob"]),
    ],
)
def test_colours_alternate_or_follow_the_coin(colours, black):
    table, seen = Table(colours=colours), []
    table.do("bob", "join")
    for table.coin in (False, False, True, False):
        table.do("ann", "start")
        seen += dealt(table, COLOUR_BLACK)
        table.play("f5f6")
        table.do("ann", "resign")
    assert seen == black


def test_the_longest_present_player_becomes_host():
    table = Table.playing("bob", "cat")
    table.do("ann", "leave")
    assert table.room.host == "bob"


def test_a_host_who_sent_a_link_and_went_away_keeps_the_room():
    table = Table()
    table.drop("ann")
    table.do("bob", "join")
    table.wait(600)
    assert table.room.host == "ann"


def test_after_a_game_nobody_waits_for_a_host_who_has_gone():
    table = Table.playing("bob", "cat", moves="f5f6")
    table.do("bob", "resign")
    table.drop("ann")
    table.do("bob", "rematch", wanted=True)
    table.do("cat", "rematch", wanted=True)
    table.wait(59)
    assert table.result
    table.wait(1)
    assert (table.room.host, table.result) == ("bob", None)
    assert dealt(table, COLOUR_BLACK) + dealt(table, COLOUR_WHITE) == ["bob", "cat"]


def test_a_rematch_needs_everyone_seated_to_agree_to_the_same_settings():
    table = Table.playing(moves="f5f6")
    table.do("ann", "resign")
    table.do("bob", "rematch", wanted=True)
    table.do("ann", "configure", turn_seconds=3)
    table.do("ann", "rematch", wanted=True)
    assert table.result
    table.do("bob", "rematch", wanted=True)
    assert (table.result, table.moves) == (None, [])


def test_a_removed_player_stays_out_for_a_while_unless_they_were_only_away(refused):
    table = Table(player_limit=3)
    for name in ("bob", "cat"):
        table.do(name, "join")
    table.drop("cat")
    for name in ("bob", "cat"):
        table.do("ann", "remove", player_id=name)
    table.do("cat", "join")
    with refused("removed"):
        table.do("bob", "join")
    table.wait(600)
    table.do("bob", "join")


def test_no_setting_shuts_the_host_out(refused):
    table, guest = Table(min_level=9, allow_guests=False), person("ann", guest=True)
    with refused("level_too_low"):
        table.do(person("bob", level=8), "join")
    table.do(guest, "leave")
    table.do(guest, "join")
    table.do(person("bob", level=9), "join")
    table.do(guest, "start")
    assert dealt(table, COLOUR_BLACK) == ["ann"]


@pytest.mark.parametrize(
    "change", [{"turn_seconds": 2}, {"turn_seconds": 121}, {"player_limit": 9}, {"player_limit": 2}]
)
def test_a_bad_setting_changes_none_of_them(refused, change):
    table = Table(player_limit=3)
    table.do("bob", "join")
    table.do("cat", "join")
    with refused("bad_setting"):
        table.do("ann", "configure", listed=True, **change)
    assert not table.room.settings.listed


def test_phrases_are_paced_and_only_the_last_few_are_kept(refused):
    table = Table()
    for _ in range(10):
        table.do("ann", "say", phrase=PHRASE_HELLO)
        with refused("too_chatty"):
            table.do("ann", "say", phrase=PHRASE_HELLO)
        table.wait(2)
    assert [remark.number for remark in table.room.remarks] == [5, 6, 7, 8, 9, 10]


def test_hosting_passes_over_someone_who_is_away():
    table = Table.playing("bob", "cat")
    table.drop("bob")
    table.do("ann", "leave")
    assert table.room.host == "cat"


def test_each_team_of_several_says_who_is_next():
    table = Table.playing("bob", "cat", "dan", "eve")

    def up_next():
        return [table.game.contestants[index].player.id for index in table.game.up_next]

    assert (table.active, up_next()) == ("ann", ["cat", "bob"])
    table.play("f5")
    assert (table.active, up_next()) == ("bob", ["cat", "dan"])
    table.do("cat", "resign")
    table.do("dan", "resign")
    assert (table.active, up_next()) == ("bob", ["eve"])
