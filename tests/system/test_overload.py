"""What gives way on a full site, and what never does."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
from nats.js.errors import NotFoundError

from outflank_cli.stack import free_ports
from outflank_room.limits.heavy import scaling
from outflank_runtime.nats import queues
from tests.support import metrics
from tests.support.api import Player, ok, refusal, start_game
from tests.support.bus import on_the_bus
from tests.support.crowding import MASTER, gauge, master_full
from tests.support.data import ROOT
from tests.support.served import OUTFLANK
from tests.support.waiting import until


def turned_away(response, status, code):
    refusal(response, status, code)
    assert 10 <= int(response.headers["Retry-After"]) <= 20
    return response.json()["detail"]


def next_frame(socket, kind):
    frames = (json.loads(each) for each in socket.connection)
    return next(each for each in frames if each["type"] == kind)


def test_a_full_level_refuses_new_games_and_rematches_but_no_move(doubled):
    ann, bob, cat = (doubled.player() for _ in range(3))
    paused, over = ann.create(**MASTER), bob.do(bob.create(**MASTER), "resign")
    with master_full(doubled) as seated:
        slots = metrics.total(doubled.data, "ai-heavy", "outflank_search_slots")
        assert 5 * slots < len(seated) < 40 * slots
        detail = turned_away(cat.http.post("/rooms", json=MASTER), 429, "level_full")
        assert detail.startswith("Master is already playing as many games as it can")
        turned_away(bob.send(over, "rematch"), 429, "level_full")
        with bob.socket(over) as socket:
            socket.connection.send('{"type": "rematch"}')
            refused = next_frame(socket, "refusal")
        assert (refused["problem"]["code"], refused["retry_after"] >= 10) == ("level_full", True)
        assert bob.get(over)["game"]["id"] == over["game"]["id"]

        for level in ("expert", "hard", "normal"):
            cat.do(cat.create("computer", level=level), "resign")
        ann.wait(ann.move(paused, "f5"), lambda room: len(room["game"]["moves"]) == 2, 120)
        ann.do(paused, "resign")
        until(lambda: gauge(doubled, "wanted") > slots)

        for player, room, _ in seated:
            player.do(room, "resign")
        until(lambda: bob.send(over, "rematch").is_success)
        bob.do(over, "resign")


async def test_an_autoscaler_is_asked_for_more_slots_than_a_full_pool_has(site):
    slots = metrics.total(site.data, "ai-heavy", "outflank_search_slots")
    with master_full(site):
        async with asyncio.timeout(60), on_the_bus(site) as bus:
            jetstream = bus.nats.jetstream()
            while True:
                with suppress(NotFoundError):  # a new site may not have made the stream yet
                    told = await jetstream.consumer_info(scaling.STREAM, queues.CONSUMER)
                    if told.num_pending > slots:
                        break
                await asyncio.sleep(0.2)


def test_games_that_are_opened_one_after_another_and_abandoned_are_not_refused(site):
    until(lambda: gauge(site, "bookable") > 0)
    ann, slots = site.player(), metrics.total(site.data, "ai-heavy", "outflank_search_slots")
    for _ in range(60):
        ann.create(**MASTER)
    guests = [site.player() for _ in range(min(18 * round(slots), 36))]
    for guest, room in [(each, each.create(**MASTER)) for each in guests]:
        guest.do(room, "resign")


def test_the_load_generator_counts_refusals_apart_from_failures(site):
    flags = ["--games", "2", "--mix", "master,easy", "--pace", "1", "--seconds", "1", "--json"]
    with master_full(site):
        run = json.loads(subprocess.check_output([OUTFLANK, "load", site.url, *flags]))
    assert (run["errors"], run["running"], run["below_level"]) == ({}, 1, 0)


@pytest.fixture(scope="module")
def pressed(doubled, tmp_path_factory):
    """Another gateway of `doubled`. It is given a stage, and gives its address."""
    stage, ports = tmp_path_factory.mktemp("pressed") / "stage", free_ports()
    own = {"OUTFLANK_PORT": str(next(ports)), "OUTFLANK_METRICS_PORT": str(next(ports))}
    url = f"http://127.0.0.1:{own['OUTFLANK_PORT']}"

    def press(name):
        stage.with_suffix(".new").write_text(name)
        stage.with_suffix(".new").replace(stage)
        return url

    press("CALM")
    command = [sys.executable, "-m", "tests.support.pressed", stage]
    env = os.environ | doubled.named("gateway")[0].env | own
    with subprocess.Popen(command, env=env, cwd=ROOT) as gateway:
        try:
            guest = doubled.player()
            room, guest.http.base_url = guest.create(), f"{url}/api/v1"
            until(lambda: guest.is_served(room), 120)
            yield press
        finally:
            gateway.terminate()


def test_study_gives_way_before_any_game_does(pressed):
    ann = Player(pressed("NO_STUDY"))
    line = {"moves": ["f5", "d6"]}
    refusal(ann.http.get("/explorer"), 429, "engine_busy")
    refusal(ann.http.post("/analysis/review", json=line), 429, "engine_busy")
    refusal(ann.http.post("/analysis", json=line | {"deeper": 1}), 429, "engine_busy")
    assert ann.create()["id"]
    pressed("CALM")
    until(lambda: ann.http.get("/explorer").is_success)


def test_a_closed_site_begins_nothing_new_and_goes_on_with_what_has_begun(pressed):
    ann, bob, cat, dan, eve = (Player(pressed("CALM")) for _ in range(5))
    room, wish = start_game(ann, bob), {"pool": "rapid", "rated": False}
    cat.seek(**wish)
    paired = until(lambda: cat.seek(**wish)["room"] or dan.seek(**wish)["room"])

    pressed("CLOSED")
    event = {"name": "Club night", "system": "swiss", "rounds": 3}
    wishes = {"/rooms": {"mode": "local"}, "/challenges": {}, "/tournaments": event}
    for path, body in (wishes | {"/queue": wish, "/queue/bot": {}}).items():
        turned_away(eve.http.post(path, json=body), 503, "site_busy")
    with eve.own_socket() as socket:
        socket.connection.send(json.dumps({"type": "seek", **wish}))
        assert next_frame(socket, "refusal")["problem"]["code"] == "site_busy"
    assert cat.seek(**wish)["room"]["id"] == dan.seek(**wish)["room"]["id"] == paired["id"]
    cat.do(paired, "resign")

    with bob.socket(ann.move(room, "f5")) as socket:
        move = {"type": "move", "square": "d6", "turn": next_frame(socket, "room")["game"]["turn"]}
        socket.connection.send(json.dumps(move))
        assert next_frame(socket, "ack")
    ann.do(room, "resign")
    turned_away(ann.send(room, "rematch"), 503, "site_busy")
    ok(ann.send(room, "rematch", wanted=False))
    pressed("CALM")
    ok(ann.send(room, "rematch"))
