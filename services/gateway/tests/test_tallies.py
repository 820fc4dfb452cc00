import pytest
from grpc import StatusCode
from grpc.aio import AioRpcError, Metadata

from outflank.room.v1.tally_pb2 import ShareResponse
from outflank_contracts.refusal import Refused
from outflank_gateway.limits import tallies as module
from outflank_gateway.limits.tallies import Quota, Tallies

SMALL, LARGE = Quota("small", 20, "things"), Quota("large", 30, "things")


class World:
    """The time, and what the other gateways have counted: None while they can't be asked."""

    def __init__(self):
        self.now, self.elsewhere, self.requests = 0, 0, []
        self.tallies = Tallies(self, lambda: self.now)

    async def Share(self, request, timeout):  # noqa: N802
        self.requests.append(request)
        if self.elsewhere is None:
            raise AioRpcError(StatusCode.UNAVAILABLE, Metadata(), Metadata())
        return ShareResponse(elsewhere=[self.elsewhere] * len(request.counts))

    def spend(self, times, *counts):
        for _ in range(times):
            self.tallies.spend(*counts or [(SMALL, "ann")])


@pytest.fixture
def world():
    return World()


def test_a_refusal_says_when_the_window_ends_and_then_it_does(world):
    world.spend(20)
    world.now = 6.5
    with pytest.raises(Refused, match="Try again in 4 seconds"):
        world.spend(1)
    world.now += 4
    world.spend(20)


def test_what_one_limit_refuses_counts_towards_no_other(world):
    world.spend(20, (LARGE, "school"), (SMALL, "ann"))
    for _ in range(50):
        with pytest.raises(Refused):
            world.spend(1, (LARGE, "school"), (SMALL, "ann"))
    world.spend(10, (LARGE, "school"), (SMALL, "bob"))
    with pytest.raises(Refused):
        world.spend(1, (LARGE, "school"), (SMALL, "bob"))


async def test_an_ordinary_player_costs_no_call(world):
    world.spend(2)
    await world.tallies.hold(LARGE, "ann")
    await world.tallies.share()
    assert world.requests == []


async def test_in_an_outage_a_gateway_judges_by_its_own_counts(world):
    world.spend(3)
    world.elsewhere = 100
    await world.tallies.share()
    with pytest.raises(Refused):
        world.spend(1)
    world.elsewhere = None
    await world.tallies.share()
    world.spend(17)
    for _ in range(30):
        await world.tallies.hold(LARGE, "ann")
    with pytest.raises(Refused):
        await world.tallies.hold(LARGE, "ann")


async def test_a_crowd_is_shared_in_one_bounded_call_with_no_names_and_then_forgotten(monkeypatch):
    monkeypatch.setattr(module, "MOST_WINDOWS", 600)
    world = World()
    for number in range(1000):
        world.spend(3, (SMALL, f"secret {number}"))
        world.tallies.release(await world.tallies.hold(LARGE, f"secret {number}"))
    world.spend(19)
    await world.tallies.share()
    (request,) = world.requests
    assert (len(request.counts), request.counts[0].count) == (module.MOST_SHARED, 19)
    assert "secret" not in str(request)
    assert len(world.tallies._windows) == 600
    world.now = 11
    await world.tallies.share()
    assert not any((world.tallies._windows, world.tallies._held, world.tallies._notable))
