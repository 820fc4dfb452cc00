from itertools import permutations

import pytest

from outflank.moderation.v1.state_pb2 import MEASURE_BAN, Act
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import ids
from outflank_profile import credentials, ratings, standing
from outflank_profile.moderation import authority, conduct


def act(measure, **fields):
    return Act(id=ids.new_id(), measure=f"MEASURE_{measure}", **fields)


def undo(undone, **fields):
    made = authority.undo_of(undone, authority.OPERATOR)
    made.MergeFrom(Act(id=ids.new_id(), **fields))
    undone.undone_by = made.id
    return made


def after(*acts, **fields):
    record = PlayerRecord(id="ann", **fields)
    for each in acts:
        conduct.take_in(record, each)
    return record


def told(record):
    return conduct.with_ban(credentials.unknown(), record).reason


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_overlapping_bans_hold_until_the_last_is_undone(order):
    bans = [act("BAN", until=until) for until in (100, 0, 200)]
    record = after(*bans, account={})
    for place in order:
        assert (standing.is_banned(record), record.account.banned) == (True, True)
        conduct.take_in(record, undo(bans[place]))
    assert (standing.is_banned(record), record.account.banned) == (False, False)


def test_an_act_that_comes_again_after_its_undo_changes_nothing():
    mute = act("MUTE")
    assert standing.public(after(mute, mute)).muted
    assert not standing.public(after(mute, undo(mute), mute)).muted


def test_each_ruling_ends_at_its_own_time_and_the_longest_ban_is_told():
    day = 86_400_000
    record = after(act("MUTE", until=5), act("BAN", until=day, reason="Rude"), act("BAN", until=9))
    assert told(record) == "You are banned until 1970-01-02 00:00 UTC. The reason given: Rude"
    for now, following in ((4, 5), (5, 9), (day - 1, day), (day, None)):
        conduct.lapse(record, now)
        assert conduct.next_lapse(record) == following
        assert standing.is_banned(record) == (now < day)


def test_a_ban_from_before_the_log_outlasts_a_timed_one_and_can_be_lifted():
    record = after(act("BAN", until=5), account={"banned": True})
    conduct.lapse(record, 5)
    assert told(record) == "You are banned for good."
    conduct.take_in(record, undo(Act(measure=MEASURE_BAN)))
    assert not record.account.banned


def test_a_ban_ends_an_accounts_tokens_and_leaves_a_guests():
    held = {"credentials": [{"sha256": b"token"}]}
    assert len(after(act("BAN"), **held).credentials) == 1
    assert len(after(act("BAN"), account={}, **held).credentials) == 0


def test_an_undo_is_told_only_to_someone_who_read_of_the_act():
    warning = act("WARN")
    assert list(after(warning, undo(warning)).conduct.letters) == []
    record = after(warning)
    conduct.acknowledge(record, warning.id)
    conduct.take_in(record, undo(warning))
    assert [each.is_undo for each in record.conduct.letters] == [True]


def test_a_refund_counts_once_in_each_pool_and_its_undo_takes_only_what_was_given():
    lost = [("ann", "turn", 10), ("ann", "turn", 5), ("ann", "blitz", 7), ("bob", "rapid", 9)]
    losses = [{"player_id": a, "pool": b, "points": c, "game_id": f"{c}"} for a, b, c in lost]
    refund, second, third = (act("REFUND", losses=losses) for _ in range(3))
    record, undoing = after(), undo(refund)
    del undoing.losses[0]

    def ratings_after(*acts):
        for each in acts:
            conduct.credit(record, each, 0)
        return [ratings.of(record.progress, it).value for it in ("turn", "blitz", "rapid")]

    assert ratings_after(refund, refund, second) == [1515, 1507, 1500]
    assert ratings_after(undoing, undoing, refund) == [1500, 1500, 1500]
    assert ratings_after(third) == [1515, 1507, 1500]
    assert ratings.START.value == 1500


def test_renames_that_are_undone_in_any_order_end_at_the_first_name():
    for order in permutations(range(3)):
        log = [act("RENAME", at=n, former_name="ABC"[n], name="BCD"[n]) for n in range(3)]
        name, left = "D", {0, 1, 2}
        for place in order:
            name = authority.name_after_undoing(log[place], name, log[::-1]) or name
            undo(log[place])
            left.remove(place)
            assert name == "ABCD"[max(left, default=-1) + 1]


def test_undoing_a_rename_leaves_a_name_that_was_chosen_since():
    renaming = act("RENAME", former_name="Calm Owl", name="Bold Fox")
    assert authority.name_after_undoing(renaming, "Ann", [renaming]) == ""
    assert after(undo(renaming), name="Ann").name == "Ann"
