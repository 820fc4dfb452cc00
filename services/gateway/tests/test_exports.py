import asyncio

from outflank_gateway.games.exports import Turns


async def test_exports_take_their_pages_by_turns_however_many_there_are():
    turns, events = Turns(), []

    async def export(name):
        for _ in range(2):
            async with turns.take():
                events.append(name)
                await asyncio.sleep(0)
                events.append(name)

    await asyncio.gather(*map(export, "abc"))
    assert "".join(events) == "aabbccaabbcc"
