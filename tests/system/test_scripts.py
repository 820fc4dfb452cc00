import asyncio

import pytest
from redis.exceptions import ResponseError

from outflank_cli.folders import running_site
from outflank_runtime.redis import store
from outflank_runtime.redis.scripts import Script

ECHO = "if ARGV[1] == 'bad' then return redis.error_reply('no good') end return tonumber(ARGV[1])"


@pytest.fixture
async def redis(doubled):
    client = store.connect(running_site(doubled.data))
    yield client
    await client.aclose()


def calls(script, *values):
    return [asyncio.create_task(script([f"echo:{value}"], [value])) for value in values]


async def test_each_call_in_a_batch_gets_its_own_reply_whatever_befalls_the_others(
    redis, monkeypatch
):
    echo = Script(redis, ECHO)
    assert await asyncio.gather(*calls(echo, *range(50))) == list(range(50))  # not loaded yet
    first, bad, abandoned, last = calls(echo, 1, "bad", 3, 4)
    await asyncio.sleep(0)
    abandoned.cancel()
    with pytest.raises(ResponseError, match="no good"):
        await bad
    assert (await first, await last) == (1, 4)
    monkeypatch.setattr(redis, "evalsha", None)  # from here on, nothing may go by itself
    assert await asyncio.gather(*calls(echo, *range(500))) == list(range(500))


async def test_calls_go_on_after_redis_drops_their_connection(redis, doubled):
    echo = Script(redis, ECHO)
    await echo(["echo"], [0])
    await asyncio.gather(*calls(echo, *range(20)))
    everywhere = {"target_nodes": "all"} if doubled.shared.get("redis_cluster") else {}
    assert await redis.execute_command("CLIENT KILL", "TYPE", "normal", **everywhere)
    for _ in range(2):
        assert await asyncio.gather(*calls(echo, *range(20))) == list(range(20))
