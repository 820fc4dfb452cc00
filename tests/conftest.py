import os

import pytest

# Some tests use gRPC in this process. Its fork handlers would then hang the servers that we start.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"
pytest.register_assert_rewrite("tests.support")

from tests.support.clustered import Clustered  # noqa: E402
from tests.support.postgres import Postgres  # noqa: E402
from tests.support.push import PushService  # noqa: E402
from tests.support.running import Running  # noqa: E402
from tests.support.served import QUICK, Served  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--clustered", action="store_true", help="Use clusters of Redis and NATS.")


@pytest.fixture(scope="session")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="session")
def site_env(push_service):
    """However slow the machine, only a test makes a first move's time run out."""
    return {"OUTFLANK_PUSH_HOSTS": push_service.url, "OUTFLANK_FIRST_MOVE_SECONDS": "600"}


@pytest.fixture(scope="session")
def site(request, tmp_path_factory, site_env):
    if request.config.getoption("clustered"):
        yield request.getfixturevalue("doubled")
        return
    with Served(tmp_path_factory.mktemp("site") / "data", env=QUICK | site_env) as served:
        yield served


@pytest.fixture(scope="session")
def doubled(request, tmp_path_factory, site_env):
    """Two replicas each of gateway, room, timer and tournament."""
    kind = Clustered if request.config.getoption("clustered") else Running
    replicas = dict.fromkeys(("gateway", "room", "timer", "tournament"), 2)
    with kind(tmp_path_factory.mktemp("doubled"), replicas, site_env) as stack:
        yield stack


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """Of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'archive.sqlite3'}"
    return request.getfixturevalue("postgres").new_database()
