import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outflank.room.v1.pairing_pb2 import Conduct, Seeker
from outflank_contracts.pools import paired_in
from outflank_contracts.refusal import Refused
from outflank_room.game.facts import DAY
from outflank_room.pairing import conduct, matching
from services.room.tests.table import Table, person
from tests.support.data import EDGE_GAMES

NOW = 1_800_000_000_000


def seeker(name, rating, waited=0, blocks=(), **fields):
    player = person(name, rating={"value": rating}, **fields)
    return Seeker(player=player, since=NOW - waited * 1000, blocked=blocks)


def pairs(*queue):
    return [(one.player.id, other.player.id) for one, other in matching.pairs(queue, NOW)]


def test_the_longest_waiting_gets_the_closest_rating():
    queue = seeker("bob", 1620), seeker("ann", 1500, waited=1), seeker("cat", 1450)
    assert pairs(*queue) == [("ann", "cat")]


def test_a_wide_gap_is_bridged_once_both_have_waited():
    assert pairs(seeker("ann", 1500, waited=60), seeker("bob", 1900, waited=9)) == []
    assert pairs(seeker("ann", 1500, waited=60), seeker("bob", 1900, waited=10)) == [("ann", "bob")]


def test_bots_meet_only_bots_however_long_they_wait():
    bot = seeker("bot", 1500, waited=10**6, bot=True)
    assert pairs(seeker("ann", 1500, waited=10**6), bot) == []
    assert pairs(seeker("other", 1500, bot=True), bot) == [("bot", "other")]


def test_a_block_by_either_keeps_two_apart_and_a_guest_is_taken_for_a_newcomer():
    guest = Seeker(player=person("cat", guest=True), since=NOW)
    for blocker, blocked in (("ann", "bob"), ("bob", "ann")):
        two = seeker(blocker, 1560, 1, [blocked]), seeker(blocked, 1560)
        assert pairs(*two) == []
        assert pairs(*two, guest) == [(blocker, "cat")]


@settings(derandomize=True, max_examples=200)
@given(
    st.lists(st.tuples(st.integers(600, 2600), st.integers(0, 30), st.integers(0, 11)), max_size=12)
)
def test_a_wave_pairs_nobody_twice_and_leaves_no_two_who_suit(people):
    queue = [seeker(str(n), *each[:2], [str(each[2])]) for n, each in enumerate(people)]

    def suit(one, other):
        gap = abs(one.player.rating.value - other.player.rating.value)
        reach = 150 + 25 * (NOW - max(one.since, other.since)) // 1000
        blocks = one.player.id in other.blocked or other.player.id in one.blocked
        return one is not other and gap <= reach and not blocks

    made = list(matching.pairs(queue, NOW))
    paired = [each.player.id for pair in made for each in pair]
    assert len(paired) == len(set(paired))
    assert all(suit(*pair) for pair in made)
    left = [each for each in queue if each.player.id not in paired]
    assert not any(suit(one, other) for one in left for other in left)


def ended(how):
    table = Table.matched(paired_in("blitz"), first_is_black=True)
    how(table)
    assert table.result
    return table


def wait_after(*tables):
    record, now = Conduct(), tables[-1].now
    for table in tables:
        record = conduct.after(record, table.game, "ann", now)
    conduct.require_no_wait(record, now + DAY)
    try:
        conduct.require_no_wait(record, now)
    except Refused as refusal:
        wait, reason = refusal.retry_after, refusal.reason
    else:
        return 0
    assert f"{len(record.dodged_at)} paired games" in reason
    conduct.require_no_wait(record, now + 1000 * wait)
    return wait


@pytest.mark.parametrize(
    "dodge",
    [
        lambda table: table.do("ann", "resign"),
        lambda table: table.wait(31),
        lambda table: (table.play("f5d6"), table.do("ann", "leave")),
        lambda table: (table.play("f5d6"), table.drop("ann"), table.wait(60)),
    ],
)
def test_each_dodge_after_the_second_doubles_the_wait(dodge):
    table = ended(dodge)
    table.now = table.game.result.at
    waits = [wait_after(*[table] * count) for count in (1, 2, 3, 4, 5, 12)]
    assert waits == [0, 0, 30, 60, 120, 3600]


def test_the_other_players_dodge_and_a_real_resignation_cost_nothing():
    assert wait_after(*[ended(lambda table: table.do("bob", "resign"))] * 9) == 0
    resigned = ended(lambda table: (table.play("f5d6"), table.do("ann", "resign")))
    assert wait_after(*[resigned] * 9) == 0


def test_a_game_that_is_played_out_makes_up_for_one_dodge():
    dodged = ended(lambda table: table.do("ann", "resign"))
    played = ended(lambda table: table.play(EDGE_GAMES["five_passes"]["moves"]))
    assert wait_after(dodged, dodged, dodged, dodged, played) == 30


def test_voiding_a_game_does_not_use_up_its_colour():
    voided = ended(lambda table: table.do("ann", "resign"))
    lost = ended(lambda table: (table.play("f5d6"), table.do("ann", "resign")))
    surplus = [
        conduct.after(Conduct(), table.game, name, NOW).black_surplus
        for table in (voided, lost)
        for name in ("ann", "bob")
    ]
    assert surplus == [0, 0, 1, -1]


def test_a_ranked_game_is_void_for_someone_who_never_turned_up():
    table = Table.matched()
    table.time_out()
    table.move()
    table.time_out()
    assert (len(table.moves), table.result, table.results) == (2, (None, "void"), [])
