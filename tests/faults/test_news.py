"""What players and other parts hear when NATS is away, or is not as it was left."""

from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.journal import Journal, Reader
from outflank_runtime.process.settings import Settings
from tests.support.api import play, rewards, start_game
from tests.support.journal import reading


def finish_a_game(stack):
    ann, bob = stack.player(), stack.player()
    room = bob.do(play(start_game(ann, bob), [ann, bob], "f5f6"), "resign")
    rewards(ann, room)
    return room["game"]["id"]


def stop_nats_with_all_on_disk(stack):
    (nats,) = stack.named("nats")
    nats.process.terminate()
    nats.process.wait()


def test_a_page_is_told_to_look_for_itself_while_nats_is_away_and_then_hears_again(stack):
    ann = stack.player()
    with ann.own_socket() as own:
        own.next("catch_up")
        with stack.without("nats"):
            own.next("catch_up")
        own.next("catch_up")
        room = ann.create()
        own.next("room_changed", room=room["id"])


async def test_a_recorded_game_waits_for_its_reader_through_a_crash_of_nats(stack):
    async with reading(stack, "patient", comes_back=True) as record_of:
        await record_of(finish_a_game(stack))
    stop_nats_with_all_on_disk(stack)
    with stack.without("nats"):
        pass
    game_id = finish_a_game(stack)
    with stack.without("nats"):
        pass
    async with reading(stack, "patient", comes_back=True) as record_of:
        assert (await record_of(game_id)).game.transcript == "f5f6"


async def test_a_reader_whose_place_outlived_the_streams_entries_skips_no_new_one(stack):
    journal, bus = Journal("test"), Bus(Settings(**stack.shared))
    reader = Reader(journal, "ahead")
    await bus.connect("test")
    await reader.prepare(bus)
    pull = await bus.nats.jetstream().pull_subscribe_bind(reader.durable, reader.stream)
    for number in range(4):
        await journal.append(bus, f"old {number}", b"old")
        (entry,) = await pull.fetch(timeout=30)
        if number:  # with none left in hand, some versions of NATS mend it by themselves
            await entry.ack_sync(timeout=30)
    await bus.close()
    stop_nats_with_all_on_disk(stack)
    with stack.without("nats"):
        stack.lose_the_messages_of_nats()

    bus = Bus(Settings(**stack.shared))
    await bus.connect("test")
    for key in ("first", "second"):
        await journal.append(bus, key, key.encode())
    await reader.prepare(bus)
    pull = await bus.nats.jetstream().pull_subscribe_bind(reader.durable, reader.stream)
    assert [(await pull.fetch(timeout=30))[0].data for _ in range(2)] == [b"first", b"second"]
    await bus.close()
