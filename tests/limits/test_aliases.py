import asyncio
import shutil

import pytest

from outflank_cli import children, stores
from outflank_cli.stack import free_ports
from tests.support.aliases import agree, connected

ADDRESS = "198.51.100.7"


@pytest.fixture
def nats(tmp_path):
    server, url = stores.nats(tmp_path, next(free_ports()))
    server.start()
    yield server, url
    children.stop([server], seconds=10)


async def test_gateways_that_start_together_agree_on_an_alias(nats):
    _, url = nats
    async with connected(url) as first, connected(url) as second:
        assert first.of(ADDRESS) != second.of(ADDRESS)
        await asyncio.gather(agree(first), agree(second))
        assert first.of(ADDRESS) == second.of(ADDRESS) != first.of("198.51.100.8")


async def test_an_alias_outlives_the_disk_of_nats(nats, tmp_path):
    server, url = nats
    async with connected(url) as older:
        await agree(older)
        known = older.of(ADDRESS)
        server.process.kill()
        server.process.wait()
        shutil.rmtree(tmp_path / "nats" / "jetstream")
        server.start()
        async with asyncio.timeout(60):
            while older._agreed_on < 2:
                await asyncio.sleep(0.05)
                await older.agree()
    async with connected(url) as newer:
        await agree(newer)
        assert newer.of(ADDRESS) == known
