from outflank.room.v1.ranked_pb2 import Seeker
from outflank_room.ranked import pairing
from services.room.tests.table import Table, person

NOW = 1_800_000_000_000


def seeker(name, rating, waited=0, silent=0, bot=False):
    player = person(name, rating={"value": rating}, bot=bot)
    return Seeker(player=player, since=NOW - waited * 1000, seen_at=NOW - silent * 1000)


def opponents(own, *queue):
    return [each.player.id for each in pairing.opponents(own, [own, *queue], NOW)]


def test_the_closest_rating_comes_first():
    assert opponents(seeker("ann", 1500), seeker("bob", 1620), seeker("cat", 1450)) == [
        "cat",
        "bob",
    ]


def test_a_wide_gap_is_bridged_once_both_have_waited():
    assert opponents(seeker("ann", 1500, waited=60), seeker("bob", 1900, waited=9)) == []
    assert opponents(seeker("ann", 1500, waited=60), seeker("bob", 1900, waited=10)) == ["bob"]


def test_nobody_is_paired_with_a_bot_or_with_someone_who_stopped_asking():
    bot, silent = seeker("bot", 1500, bot=True), seeker("bob", 1500, silent=6)
    assert opponents(seeker("ann", 1500), bot, silent) == []
    assert opponents(seeker("other", 1500, bot=True), bot) == ["bot"]


def test_a_ranked_game_is_void_for_someone_who_never_turned_up():
    table = Table.matched()
    table.time_out()
    table.move()
    table.time_out()
    assert (len(table.moves), table.result, table.results) == (2, (None, "void"), [])
