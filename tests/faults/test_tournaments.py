"""A tournament comes through the worst moments for its service to die."""

import threading
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest

from outflank.room.v1.state_pb2 import Room
from tests.faults import flaws, wired
from tests.support.api import ok, refusal, rewards
from tests.support.tournaments import Event, column, unfinished
from tests.support.waiting import until


@pytest.fixture
def director(stack):
    """Once the gateway has found the service again."""
    player = stack.player()
    until(lambda: player.http.get("/me/tournaments").is_success)
    return player


@contextmanager
def restarted_whenever_it_dies(child):
    deaths, done = [], threading.Event()

    def watch():
        while not done.wait(0.05):
            if not child.is_running:
                deaths.append(child.process.returncode)
                child.start()

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield deaths
    finally:
        done.set()
        watcher.join()


def rooms_of(stack, event):
    stored = (stack.redis.hget(key, "state") for key in stack.redis.scan_iter("room:*", 1000))
    rooms = map(Room.FromString, filter(None, stored))
    return {each.id for each in rooms if each.game.terms.event.id == event.id}


def test_dying_after_each_commit_and_each_room_pairs_no_round_twice_and_orphans_no_game(
    stack, director
):
    event = Event(director, rounds=2, turn_seconds=120)
    event.join(*(stack.player() for _ in range(4)))
    sockets = [each.own_socket() for each in event.players.values()]

    def shown(condition):
        def look():
            answer = event.director.http.get(event.path)
            return answer.is_success and condition(answer.json()) and answer.json()

        return until(look, 120)

    with (
        stack.flawed("tournament", flaws.death_after_each_effect) as child,
        restarted_whenever_it_dies(child) as deaths,
    ):
        until(lambda: event.send("start", command_id="go").is_success, 120)
        for _ in range(2):
            paired = [each.next("paired", tournament=event.id, seconds=120) for each in sockets]
            losers = dict(zip((it["room"] for it in paired), event.players.values(), strict=True))
            for room_id, loser in losers.items():
                loser.do({"id": room_id}, "resign")
        done = shown(lambda it: it["finished"])
        until(
            lambda: event.id in event.director.http.get("/me/tournaments?finished=true").text, 120
        )
    for each in sockets:
        each.close()

    assert len(deaths) >= 8, "for each room, and for each round's start and end"
    assert rooms_of(stack, event) == {it["room"] for each in done["rounds"] for it in each}
    assert ([len(each) for each in done["rounds"]], sum(column(done, "points"))) == ([2, 2], 4)


def test_a_result_that_the_stream_lost_is_fetched_from_its_room(stack, director):
    event = Event(director, rounds=1)
    event.join(stack.player(), stack.player())
    (board,) = unfinished(event.do("start"))
    with stack.without("tournament"):
        event.resign(board)
        rewards(event.director, {"id": board["room"]})
        (nats,) = stack.named("nats")
        wired.kill(nats)
        stack.lose_the_disk_of_nats()
        nats.start()
    until(lambda: event.director.http.get(event.path).json().get("finished"), 60)
    assert column(event.get(), "discs") == [64, 0]


def test_the_next_of_the_sites_arenas_is_there_once_however_often_the_service_starts(
    stack, director
):
    (child,) = stack.named("tournament")
    soon = f"0 0 * * {(datetime.now(UTC).isoweekday() + 2) % 7}"

    def official():
        listed = director.http.get("/tournaments").json().get("tournaments", ())
        return [each for each in listed if each["official"]]

    lines = f"{soon} xot 45", f"{soon} bullet 5 bots"
    for count in (1, 2):
        with stack.without("tournament"):
            child.env = child.env | {"OUTFLANK_ARENAS": ";".join(lines[:count])}
        until(lambda count=count: len(official()) >= count)
    xot, bullet = sorted(official(), key=lambda each: -each["minutes"])
    assert (xot["terms"]["xot"], xot["starts_at"] % 86_400_000, bullet["allow_bots"]) == (
        True,
        0,
        True,
    )
    path = f"/tournaments/{xot['id']}"
    assert ok(director.http.post(f"{path}/join"))["you"]["status"] == "playing"
    refusal(director.http.post(f"{path}/start"), 403, "not_director")
