"""Two pairs of stores, one on each database, which all these tests share."""

import asyncio

import pytest

from cli.tests.backup.stores import (
    Stores,
)
from outflank_cli.backup import save
from outflank_room.uptime import pulse
from tests.support.postgres import Postgres


@pytest.fixture(scope="package")
def servers(tmp_path_factory):
    first, second = (tmp_path_factory.mktemp("stores") for _ in range(2))
    with (
        Postgres() as postgres,
        Stores(first, f"sqlite:///{first}/archive.sqlite3") as on_sqlite,
        Stores(second, postgres.new_database()) as on_postgres,
    ):
        on_postgres.postgres = postgres
        yield on_sqlite, on_postgres


@pytest.fixture
def source(servers):
    return servers[0].emptied()


@pytest.fixture
def target(servers):
    return servers[1].emptied()


@pytest.fixture(params=["to postgres", "to sqlite"])
def both_ways(request, source, target):
    return (source, target) if request.param == "to postgres" else (target, source)


@pytest.fixture(autouse=True)
def no_room_service(monkeypatch):
    monkeypatch.setattr(pulse, "LONGEST_GAP", 0)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


@pytest.fixture
def after_dump(monkeypatch):
    """What is put here happens once, between the archive's dump and Redis's snapshot."""
    steps, dump = [], save._dump

    async def dump_and_wait(*args):
        await dump(*args)
        if steps:
            await asyncio.to_thread(steps.pop())

    monkeypatch.setattr(save, "_dump", dump_and_wait)
    return steps
