"""An acknowledged move survives the loss of Redis's primary, with the chart's own scripts."""

import pytest

from tests.faults import failovers, flaws
from tests.faults.replicated import Replicated
from tests.faults.storm import Storm

REPLICAS = {"gateway": 2, "room": 2}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Replicated(tmp_path_factory.mktemp("replicated"), REPLICAS) as stack:
        yield stack


@pytest.mark.timeout(0)  # the run's length is the caller's choice, and each wait has its own limit
def test_the_promise_holds_through_each_failover(site, request, say):
    seed = request.config.getoption("seed")
    count = request.config.getoption("failovers") or len(failovers.WAYS)
    say(f"\n{count} failovers from seed {seed}; the logs are in {site.data}")
    storm = Storm(site, seed, say, sleeper=True, systems=("swiss", "arena"))
    breaches = storm.run(failovers.episodes(seed, count))
    say("\n".join(storm.report("the blow", target=10)))
    assert list(breaches) == []
    assert any(told.terms["clock"] and told.acknowledged for told in storm.ledger.games.values())
    assert any(each.boards for each in storm.ledger.tournaments.values())


def test_a_room_service_that_waits_for_no_replica_is_found_out(site):
    with site.flawed("room", flaws.answers_that_wait_for_no_replica):
        storm = Storm(site, seed=1, patience=10, lengths=[24])
        breaches = storm.run([[failovers.Failover(failovers.split)]])
    assert "lost move" in breaches
