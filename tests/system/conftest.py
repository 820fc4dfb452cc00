import pytest

from tests.support.running import Running


@pytest.fixture
def ann(site):
    return site.player()


@pytest.fixture
def bob(site):
    return site.player()


@pytest.fixture(scope="session")
def doubled(tmp_path_factory):
    replicas = {"gateway": 2, "room": 2, "timer": 2}
    with Running(tmp_path_factory.mktemp("doubled"), replicas) as stack:
        yield stack
