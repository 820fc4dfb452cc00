"""An acknowledged move is never lost, no game is ever stuck, and each result counts once."""

import logging

import pytest

from tests.faults.schedule import ROUND, episodes
from tests.faults.seat import log
from tests.faults.storm import Storm
from tests.faults.wired import Wired
from tests.support.postgres import Postgres

REPLICAS = {"gateway": 2, "room": 2, "tournament": 2}


@pytest.fixture(autouse=True)
def _bots_log(tmp_path, monkeypatch):
    """Every frame and every fault, beside the services' logs."""
    handler = logging.FileHandler(tmp_path / "bots.log")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    monkeypatch.setattr(log, "handlers", [handler])
    monkeypatch.setattr(log, "propagate", False)
    log.setLevel(logging.INFO)
    yield
    handler.close()


@pytest.mark.timeout(0)  # the run's length is the caller's choice, and each wait has its own limit
def test_the_promise_holds_while_parts_are_killed_paused_and_cut_off(request, tmp_path, capsys):
    seed, count = request.config.getoption("seed"), request.config.getoption("faults") or ROUND

    def say(line):
        log.info(line)
        with capsys.disabled():
            print(line, flush=True)

    say(f"\n{count} faults from seed {seed}; the logs are in {tmp_path}")
    with Postgres() as postgres, Wired(tmp_path, REPLICAS, postgres) as stack:
        storm = Storm(stack, seed, say, sleeper=True, systems=("swiss", "arena"))
        breaches = storm.run(episodes(seed, count, REPLICAS))
    say("\n".join(storm.report()))
    for kind, details in breaches.items():
        say("\n".join(f"{kind}: {detail}" for detail in details))
    assert list(breaches) == []
    modes = {(told.mode, told.level) for told in storm.ledger.games.values() if told.acknowledged}
    assert len(modes) == 7, "ranked, casual and five levels were played"
    assert any(told.sleeper and told.result for told in storm.ledger.games.values())
    assert sum(bool(each.boards) for each in storm.ledger.tournaments.values()) >= 2
