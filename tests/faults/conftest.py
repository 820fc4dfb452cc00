import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.faults.outages import OUTAGES, sit_out
from tests.faults.seat import log
from tests.faults.wired import Wired

# The checker's tests leave the shared stack's data broken.
LAST = {"test_checker.py": 1, "test_outages.py": 2}


def pytest_addoption(parser):
    parser.addoption("--faults", type=int, help="Run the seeded test alone, with this many faults.")
    parser.addoption("--failovers", type=int, help="Run the failover test alone, with this many.")
    # The default draws few long faults, which keeps the short run short.
    parser.addoption("--seed", type=int, default=22, help="Decides the faults and the bots' moves.")


def pytest_collection_modifyitems(config, items):
    for option, name in {"faults": "killed_paused_and_cut", "failovers": "each_failover"}.items():
        if config.getoption(option, None):
            items[:] = [item for item in items if name in item.name]
    items.sort(key=lambda item: LAST.get(item.path.name, 0))


@pytest.fixture(scope="session", autouse=True)
def outages(request, tmp_path_factory):
    """They begin before the first test, and are judged after the last."""
    files = {item.path for item in request.session.items}
    wanted = OUTAGES if Path(__file__).with_name("test_outages.py") in files else {}
    with ThreadPoolExecutor() as threads:
        yield {
            name: threads.submit(sit_out, tmp_path_factory.mktemp("outage"), parts)
            for name, parts in wanted.items()
        }


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    with Wired(tmp_path_factory.mktemp("stack"), {"gateway": 2}) as stack:
        yield stack


@pytest.fixture
def say(tmp_path, monkeypatch, capsys):
    """Prints a line. Those and every frame go in a log, beside the services' own."""
    handler = logging.FileHandler(tmp_path / "bots.log")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    monkeypatch.setattr(log, "handlers", [handler])
    monkeypatch.setattr(log, "propagate", False)
    log.setLevel(logging.INFO)

    def say(line):
        log.info(line)
        with capsys.disabled():
            print(line, flush=True)

    yield say
    handler.close()
