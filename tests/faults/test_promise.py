"""An acknowledged move is never lost, no game is ever stuck, and each result counts once."""

import pytest

from tests.faults.schedule import ROUND, episodes
from tests.faults.storm import Storm
from tests.faults.wired import Wired
from tests.support.postgres import Postgres

REPLICAS = {"gateway": 2, "room": 2, "tournament": 2}


@pytest.mark.timeout(0)  # the run's length is the caller's choice, and each wait has its own limit
def test_the_promise_holds_while_parts_are_killed_paused_and_cut_off(request, tmp_path, say):
    seed, count = request.config.getoption("seed"), request.config.getoption("faults") or ROUND
    say(f"\n{count} faults from seed {seed}; the logs are in {tmp_path}")
    with Postgres() as postgres, Wired(tmp_path, REPLICAS, postgres) as stack:
        storm = Storm(stack, seed, say, sleeper=True, systems=("swiss", "arena"))
        breaches = storm.run(episodes(seed, count, REPLICAS))
    say("\n".join(storm.report()))
    assert list(breaches) == []
    modes = {(told.mode, told.level) for told in storm.ledger.games.values() if told.acknowledged}
    assert len(modes) == 7, "ranked, casual and five levels were played"
    assert any(told.sleeper and told.result for told in storm.ledger.games.values())
    assert sum(bool(each.boards) for each in storm.ledger.tournaments.values()) >= 2
