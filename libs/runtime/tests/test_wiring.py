from contextlib import AsyncExitStack

import pytest

from outflank_contracts.parts import Part
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import Settings
from outflank_runtime.process.startup import CannotStart


@pytest.mark.parametrize(("opened", "differing"), [((), "room"), (("room", "rules"), "rules")])
async def test_a_service_does_not_start_with_other_calls_than_the_registry_lists(opened, differing):
    async def start():
        for callee in opened:
            process.channel(callee)

    async with AsyncExitStack() as closing:
        process = Process(Part("sample", 1, calls=("room",)), Settings(), closing)
        with pytest.raises(CannotStart, match=f"^sample's .* disagree about {differing}$"):
            await process._start(start())
