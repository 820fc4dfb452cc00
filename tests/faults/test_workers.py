"""The computer moves in the end, whatever becomes of its workers and their queues."""

import asyncio

import pytest

from tests.faults import flaws
from tests.faults.schedule import searching
from tests.support import clocks, metrics
from tests.support.api import play, rewards, start_game
from tests.support.waiting import until


def has_moves(count):
    return lambda room: len(room["game"]["moves"]) == count


def depth(stack, queue):
    return metrics.total(stack.data, "room", "outflank_queue_depth", queue=queue)


def fallbacks(stack, pool):
    return metrics.total(stack.data, pool, "outflank_job_fallbacks_total")


def test_when_a_worker_dies_in_mid_search_the_next_one_plays_the_move(stack):
    ann = stack.player()
    with stack.flawed("ai-heavy", flaws.search_that_takes_a_minute):
        room = ann.move(ann.create("computer", level="expert", colour="black"), "f5")
        asyncio.run(asyncio.wait_for(searching(stack), 30))
        assert ann.get(room)["game"]["moves"] == ["f5"]
    ann.wait(room, has_moves(2))
    assert fallbacks(stack, "ai-heavy") == 0


@pytest.mark.parametrize(
    ("pool", "level", "flaw"),
    [
        ("ai-heavy", "expert", flaws.search_that_raises),
        ("ai-light", "normal", flaws.search_that_raises_even_at_normal),
    ],
)
def test_a_job_that_always_fails_is_played_at_a_lower_level(stack, pool, level, flaw):
    ann = stack.player()
    with stack.flawed(pool, flaw):
        room = ann.wait(ann.create("computer", level=level, colour="white"), has_moves(1))
        assert fallbacks(stack, pool) == 1
    ann.wait(ann.move(room, room["game"]["legal"][0]), has_moves(3))


def test_a_job_that_kills_each_worker_is_played_by_normal_after_three(stack):
    ann, deaths = stack.player(), []
    with stack.flawed("ai-heavy", flaws.search_that_kills_its_worker) as worker:
        room = ann.create("computer", level="hard", colour="white")

        def has_moved():
            if not worker.is_running:
                deaths.append(worker.process.returncode)
                worker.start()
            return ann.get(room)["game"]["moves"]

        until(has_moved, 120)
        assert (deaths, fallbacks(stack, "ai-heavy")) == ([-9] * 3, 1)


def test_jobs_and_results_that_nats_loses_with_its_disk_are_sent_again(stack):
    ann, bob = stack.player(), stack.player()
    solos = [ann.create("computer", level=level, colour="black") for level in ("easy", "hard")]
    duel = play(start_game(ann, bob), [ann, bob], "f5f6")
    with stack.without("ai-light", "ai-heavy", "profile", wait=False):
        for room in solos:
            ann.move(room, "f5")
        bob.do(duel, "resign")
        until(lambda: [depth(stack, each) for each in ("light", "heavy", "results")] == [1, 1, 1])
        with stack.without("nats", wait=False):
            stack.lose_the_disk_of_nats()
    for room in solos:
        ann.wait(room, has_moves(2))
    rewards(ann, duel)
    until(stack.is_ready)  # the result can be in before the gateway has found profile again
    assert ann.me()["games_played"] == bob.me()["games_played"] == 1


def test_a_queue_that_lost_its_messages_but_not_its_place_among_them_moves_again(stack):
    ann = stack.player()
    ann.wait(ann.create("computer", level="easy", colour="white"), has_moves(1))
    until(lambda: not depth(stack, "light"))
    (nats,) = stack.named("nats")
    nats.process.terminate()  # so that the consumer's place is certainly on disk
    nats.process.wait()
    with stack.without("nats"):
        stack.lose_the_messages_of_nats()
    ann.wait(ann.create("computer", level="easy", colour="white"), has_moves(1))


def test_while_an_automatic_move_waits_for_a_worker_no_other_time_runs_out(stack):
    ann, bob = stack.player(), stack.player()
    with stack.without("ai-light"):
        room = play(start_game(ann, bob, turn_seconds=clocks.LONG_TURN), [ann, bob], "f5")
        until(lambda: clocks.use_up_turn(stack, ann.get(room)) or depth(stack, "light"))
        clocks.set_deadline(stack, ann.get(room), -2000 * clocks.LONG_TURN)
        assert bob.send(room, "moves", square="f6", turn=room["game"]["turn"]).is_client_error
    game = ann.wait(room, lambda room: len(room["game"]["moves"]) > 1)["game"]
    assert (game["automatic"][0], game["result"]) == (2, None)
