"""The heavy pool's ledger, on real Redis and under keys that no site reads."""

import asyncio
import secrets

import pytest

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EXPERT, LEVEL_HARD, Supply
from outflank.room.v1.room_pb2 import CreateRoomRequest
from outflank.room.v1.state_pb2 import MODE_COMPUTER
from outflank_cli import folders
from outflank_contracts.refusal import Refused
from outflank_room.limits.heavy import ledger
from outflank_room.limits.heavy.ledger import Booking, Ledger
from outflank_room.limits.heavy.pool import HeavyPool
from outflank_runtime.redis import store

BUDGET = 1
HOUR = 3_600_000


@pytest.fixture
async def redis(site, monkeypatch):
    tag = secrets.token_hex(4)
    monkeypatch.setattr(ledger, "KEYS", [key.replace("{h}", f"{{{tag}}}") for key in ledger.KEYS])
    async with store.connect(folders.running_site(site.data)) as client:
        yield client


@pytest.fixture
def enter(redis):
    book = Ledger(redis)

    async def enter(action, room, player=None, **fields):
        game = Booking(room, player or f"of-{room}", LEVEL_EXPERT, 0.1, HOUR, has_socket=True)
        return await book.enter(action, game._replace(**fields), BUDGET)

    return enter


async def admitted(enter, count, **fields):
    answers = await asyncio.gather(*(enter("begin", f"r{n}", **fields) for n in range(count)))
    return [each.verdict for each in answers].count("booked")


async def test_a_crowd_gets_only_the_places_there_are_and_asking_twice_takes_one(enter):
    assert [await admitted(enter, 30), await admitted(enter, 30)] == [10, 10]
    assert await enter("look", "") == ("booked", 1, 2)


async def test_a_cheaper_level_has_a_place_however_many_play_the_dearer_one(enter):
    await admitted(enter, 10)
    hard = [await enter("begin", f"h{n}", level=LEVEL_HARD, slots=0.001) for n in range(101)]
    assert [each.verdict for each in hard] == ["booked"] * 100 + ["full"]


async def test_someone_who_comes_back_plays_on_and_keeps_newcomers_out_for_longer(enter):
    await admitted(enter, 10)
    assert await enter("play", "paused") == ("booked", 1.1, 0)
    await enter("free", "r0")
    assert (await enter("begin", "new")).verdict == "full"
    await enter("free", "r1")
    assert await enter("begin", "new") == ("booked", 1, 0)


@pytest.mark.parametrize(("whose", "most"), [({"player": "ann"}, 5), ({"address": "school"}, 7)])
async def test_one_visitor_leaves_places_for_others(enter, whose, most):
    assert await admitted(enter, 10, **whose) == most
    assert await enter("begin", "other", address="home") == ("booked", (most + 1) / 10, 0)


async def test_games_that_were_made_earlier_wait_for_their_players_others(enter):
    verdicts = [(await enter("play", f"r{n}", "ann")).verdict for n in range(6)]
    assert verdicts == ["booked"] * 5 + ["greedy"]
    assert (await enter("play", "r0", "ann", slots=0.3)).verdict == "booked"
    await enter("free", "r0", "ann")
    assert (await enter("wait", "r5", "ann")).verdict == "booked"


async def test_a_player_without_a_socket_thinks_about_one_game_at_a_time(enter):
    for room in "abcdefgh":
        await enter("play", room, "ann", has_socket=False)
        assert await enter("think", room, "ann", has_socket=False) == ("booked", 0.1, 0)


async def test_a_game_that_nobody_comes_to_counts_for_less_and_then_leaves_no_key(enter, redis):
    await admitted(enter, 10, has_socket=False)
    lapses = ledger.KEYS[-1]
    booked = await redis.zrange(lapses, 0, -1)
    await redis.zadd(lapses, {each: 0 for each in booked if each.startswith(b"doubt:")})
    assert (await enter("look", "")).booked == 0.4
    await redis.zadd(lapses, dict.fromkeys(booked, 0))
    await enter("look", "")
    assert not await redis.exists(*ledger.KEYS)


async def test_the_house_bot_steps_down_to_a_level_that_has_a_place(enter, redis):
    pool = HeavyPool(Ledger(redis))
    costs = [{"level": LEVEL_HARD, "move_ms": 3}, {"level": LEVEL_EXPERT, "move_ms": 1000}]
    supply = Supply(slots=1, busy=0.9, costs=costs)
    pool.on_supply(supply.SerializeToString())
    pool.require_time_for_study()
    await admitted(enter, 10)
    computer = {"level": LEVEL_EXPERT, "house": True}
    request = CreateRoomRequest(host={"id": "ann"}, mode=MODE_COMPUTER, computer=computer)
    await pool.admit_room(request)
    assert request.computer.level == LEVEL_HARD
    await pool.look()
    with pytest.raises(Refused, match="busy"):
        pool.require_time_for_study()


async def test_a_replica_that_has_just_started_lets_nobody_into_a_full_pool(enter, redis):
    await admitted(enter, 10)
    pool, computer = HeavyPool(Ledger(redis)), {"level": LEVEL_EXPERT}
    request = CreateRoomRequest(host={"id": "ann"}, mode=MODE_COMPUTER, computer=computer)
    asking = asyncio.create_task(pool.admit_room(request))
    await asyncio.sleep(0)
    supply = Supply(slots=1, costs=[{"level": LEVEL_EXPERT, "move_ms": 1000}])
    pool.on_supply(supply.SerializeToString())
    with pytest.raises(Refused, match="full strength"):
        await asking
