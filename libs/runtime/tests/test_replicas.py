import pytest

from outflank_runtime.process.redis_url import Node
from outflank_runtime.redis import replicas, survey
from outflank_runtime.redis.replicas import Replicas
from outflank_runtime.redis.sentinels import View, is_undisputed
from outflank_runtime.redis.survey import Server

A, B, C = (Node(host, 1) for host in "abc")
SOUND = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}


@pytest.mark.parametrize(
    ("views", "expected"),
    [
        ([View(A, 1, 2), View(A, 1, 2)], True),
        ([View(A, 1, 2)], False),
        ([View(A, 1, 2), View(A, 1, 2), View(A, 1, 2, deposing=A)], False),
        ([View(A, 1, 2), View(A, 1, 2), View(B, 2, 2)], False),
        ([View(B, 1, 2), View(A, 2, 2, deposing=B)], True),
    ],
)
def test_a_primary_is_undisputed_if_most_answer_and_none_knows_better(views, expected):
    assert is_undisputed(A, views, sentinels=3) == expected


class Watching:
    def __init__(self, replicas, vouches):
        self.replicas, self._vouches = replicas, vouches

    async def vouch_for(self, node):
        return self._vouches


@pytest.mark.parametrize(
    ("known", "copies", "vouches", "expected"),
    [
        (2, 2, False, True),
        (2, 1, True, True),
        (2, 1, False, False),
        (2, 0, True, False),
        (1, 0, True, True),
        (1, 0, False, False),
    ],
)
async def test_under_sentinel_a_write_needs_every_replica_or_one_and_their_word(
    known, copies, vouches, expected
):
    assert await Replicas(A, Watching(known, vouches)).are_enough(copies) == expected


def listing(*followers, history="h"):
    sound = {"ip": "b", "port": 1, "state": "online", "lag": 0}
    listed = {f"slave{place}": sound | each for place, each in enumerate(followers)}
    return {"connected_slaves": len(followers), "master_replid": history, **listed}


async def test_without_sentinel_a_silent_replica_is_doubted_and_then_left_out(monkeypatch):
    def at(seconds):
        monkeypatch.setattr(replicas, "monotonic", lambda: 100 + seconds)

    at(0)
    (them := Replicas(A, None)).count(
        listing({}, {"port": 0}, {"state": "wait_bgsave"}, {"lag": 9})
    )
    assert (them.to_wait_for, await them.are_enough(1), await them.are_enough(0)) == (
        1,
        True,
        False,
    )
    at(replicas.DOUBT_SECONDS + 0.1)
    assert await them.are_enough(0)
    them.count(listing({}))
    assert not them.may_exist
    at(60)
    them.count(listing({}))
    assert them.to_wait_for == 1
    them.count(listing(history="a new primary's"))
    assert not them.may_exist


@pytest.mark.parametrize(
    ("followers", "watched", "cause"),
    [
        ([], None, "no replica"),
        ([Server(B, (8, 2), SOUND)], None, "no Sentinels"),
        ([Server(B, (8, 2), SOUND)], 1, "one replica"),
        ([Server(B, (7, 0), SOUND)], 2, "b:1 is older than Redis 7.2"),
        (
            [Server(B, (8, 2), SOUND | {"appendfsync": "everysec"})],
            2,
            "b:1 has appendfsync everysec",
        ),
        ([Server(B, (8, 2), None)], 2, "b:1 doesn't answer CONFIG GET"),
    ],
)
def test_each_risk_is_named(followers, watched, cause):
    (risk,) = survey.risks(Server(A, (8, 2), SOUND), followers, watched)
    assert cause in risk


def test_three_sound_servers_under_sentinel_have_none():
    primary, *followers = (Server(each, (7, 2), SOUND) for each in (A, B, C))
    assert list(survey.risks(primary, followers, 2)) == []
