import pytest

from outflank_contracts.refusal import Refused
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from outflank_runtime.redis.rates import Limit, Rates
from outflank_runtime.redis.scripts import Script


async def test_a_call_that_reaches_redis_twice_counts_once(stack, address, monkeypatch):
    once = Script.__call__

    async def twice(*arguments):
        await once(*arguments)
        return await once(*arguments)

    monkeypatch.setattr(Script, "__call__", twice)
    async with store.connect(Settings(**stack.shared)) as redis:
        rates, limit = Rates(redis), Limit("tries", 3, 600, "tries")
        for _ in range(limit.count):
            await rates.spend(limit, address)
        with pytest.raises(Refused, match="tries"):
            await rates.spend(limit, address)
