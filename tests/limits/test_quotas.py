import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.frames import Opcode

from outflank_gateway.accounts.routes import EXPORTS_OF_PLAYER
from outflank_gateway.limits import quotas
from outflank_profile.gatekeeper import FROM_ADDRESS as SIGN_INS
from outflank_profile.gatekeeper import GUESTS
from outflank_room.limits import admission
from outflank_runtime.redis import rates
from tests.limits.wire import PING, SMALL_GATEWAY_SOCKETS, Remote, Wire, client, forwarded, masked
from tests.support import metrics
from tests.support.aliases import alias
from tests.support.api import ok, refusal, start_game
from tests.support.waiting import until

COLD_VISIT_REQUESTS = 30  # Chromium's, with an empty cache, through the home page to a room


def use_up(stack, limit, who, but=0):
    stack.redis.set(rates._key(limit, who), limit.count - but, ex=limit.seconds)


def too_many(response, longest):
    assert 1 <= int(response.headers["Retry-After"]) <= longest
    return refusal(response, 429, "rate_limited")


def new_guest(stack, header, source="127.0.0.1", gateway=0):
    with client(stack.urls[gateway], header and forwarded(header), source) as http:
        return http.post("/guests")


def test_no_key_in_redis_can_be_worked_out_from_an_address(stack, address):
    before = set(stack.redis.keys(f"rate:{GUESTS.name}:*"))
    ok(new_guest(stack, address))
    (counter,) = set(stack.redis.keys(f"rate:{GUESTS.name}:*")) - before
    assert counter.decode() == rates._key(GUESTS, alias(stack, address))
    assert counter.decode() != rates._key(GUESTS, address)


def test_guests_from_an_address_are_counted_by_all_gateways_together(stack, address):
    use_up(stack, GUESTS, alias(stack, address), but=2)
    first = ok(new_guest(stack, address, gateway=0))
    ok(new_guest(stack, address, gateway=1))
    reason = too_many(new_guest(stack, address), 3600)
    assert reason == "Too many new players from your network. Try again in 60 minutes."
    with client(stack.url, forwarded(address)) as browser:
        too_many(browser.post("/session"), 3600)
        browser.cookies["outflank"] = first["token"]
        assert ok(browser.post("/session"))["id"] == first["player"]["id"]


@pytest.mark.parametrize(
    ("source", "header", "counted_as"),
    [
        ("127.0.0.2", None, "127.0.0.2"),
        ("127.0.0.2", "203.0.113.1", "127.0.0.2"),
        ("127.0.0.2", "127.0.0.1", "127.0.0.2"),
        ("127.0.0.2", "192.0.2.1", "127.0.0.2"),
        ("127.0.0.1", "203.0.113.1, 203.0.113.2", "203.0.113.2"),
        ("127.0.0.1", "127.0.0.1, 203.0.113.3", "203.0.113.3"),
        ("127.0.0.1", "192.0.2.1, 203.0.113.4:5000, 127.0.0.1", "203.0.113.4"),
        ("127.0.0.1", "127.0.0.1", "127.0.0.1"),
        ("127.0.0.1", "::1, 127.0.0.1", "::/64"),
        ("127.0.0.1", "::ffff:203.0.113.5", "203.0.113.5"),
        ("127.0.0.1", "2001:db8:0:1:aaaa::7", "2001:db8:0:1::/64"),
        ("127.0.0.1", "[2001:db8:0:2::7]:443", "2001:db8:0:2::/64"),
        ("127.0.0.1", "unknown", "unknown"),
    ],
)
def test_only_a_trusted_proxy_says_where_a_caller_is(stack, source, header, counted_as):
    use_up(stack, GUESTS, alias(stack, counted_as), but=1)
    ok(new_guest(stack, header, source))
    too_many(new_guest(stack, header, source), 3600)


def test_an_exempt_network_has_no_limits(stack):
    use_up(stack, GUESTS, alias(stack, "192.0.2.9"))
    ann = Remote(stack.url, "192.0.2.9")
    use_up(stack, admission.BY_PLAYER, ann.id)
    frames = quotas.FRAMES_ON_SOCKET.count + 1
    with Wire(stack.url, ann.create(), ann.headers) as wire:
        wire.tcp.sendall(PING * frames)
        assert all(wire.receive() for _ in range(frames))


def test_rooms_are_limited_for_a_player_and_for_an_address(stack, address):
    ann, bob = Remote(stack.urls[0], address), Remote(stack.urls[1], address)
    use_up(stack, admission.BY_PLAYER, ann.id, but=1)
    use_up(stack, admission.FROM_ADDRESS, alias(stack, address), but=2)
    room, new = ann.create(), {"mode": "local"}
    assert "Too many new rooms." in too_many(ann.http.post("/rooms", json=new), 3600)
    bob.create()
    assert "from your network" in too_many(bob.http.post("/rooms", json=new), 3600)
    assert len(bob.do(room, "join")["members"]) == 2


def test_a_player_starts_only_a_few_exports_at_a_time(stack, address):
    ann, bob = Remote(stack.url, address), Remote(stack.url, address)
    for _ in range(EXPORTS_OF_PLAYER.count):
        ann.fetch("/me/export")
    assert "Too many exports" in too_many(ann.http.get("/me/export"), 10)
    assert bob.fetch("/me/export")["games"] == []


def until_refused(http, most):
    """How many requests were answered first, and the refusal."""
    for answered in range(most):
        if (answer := http.get("/time")).status_code != 200:
            return answered, answer
    pytest.fail("none was refused")


def test_a_runaway_script_is_stopped_at_every_gateway_and_its_neighbour_is_not(stack, address):
    ann, bob = Remote(stack.urls[0], address), Remote(stack.urls[0], address)
    limit = quotas.REQUESTS_WITH_TOKEN.count
    answered, answer = until_refused(ann.http, 2 * limit)
    assert answered == limit
    assert "Too many requests. Try again in" in too_many(answer, 10)
    assert ann.http.get(f"{stack.url}/healthz").text == "ok"
    assert bob.me()["id"] == bob.id
    with Wire(stack.url, bob.create(), ann.headers) as wire:
        assert (wire.first, wire.closed[0]) == (None, 4429)

    # The other gateway hears of it within a second of her passing a tenth of the limit there.
    with client(stack.urls[1], ann.headers) as elsewhere:
        answers = [elsewhere.get("/time") for _ in range(limit // 10)]
        until(lambda: answers.append(elsewhere.get("/time")) or answers[-1].is_error)
    too_many(answers[-1], 10)
    assert len(answers) < limit


def test_a_token_with_her_id_uses_up_nothing_of_hers(stack, address):
    ann = Remote(stack.url, address)
    with client(stack.url, ann.headers | {"Authorization": f"Bearer {ann.id}.forged"}) as eve:
        until_refused(eve, 2 * quotas.REQUESTS_WITH_TOKEN.count)
    assert ann.me()["id"] == ann.id


def test_a_players_own_sockets_have_a_limit_apart_from_their_rooms(stack, address):
    ann = Remote(stack.url, address)
    with ExitStack() as held:
        for _ in range(quotas.OWN_SOCKETS.count):
            held.enter_context(ann.socket(None)).next("catch_up")
        with Wire(stack.url, None, ann.headers) as extra:
            reason = "Too many pages open in your tabs: the limit is 20. Close one first."
            assert extra.closed == (4429, reason)
        held.enter_context(ann.socket(ann.create())).wait()


def test_a_players_sockets_count_at_every_gateway_until_they_close_or_theirs_dies(stack, address):
    ann, (first, second) = Remote(stack.url, address), stack.urls
    room, limit = ann.create(), quotas.SOCKETS_OF_PLAYER.count

    def refusal_at(url):
        with Wire(url, room, ann.headers) as extra:
            return extra.closed

    with ExitStack() as held:
        urls = [first] * 5 + [second] * (limit - 5)
        for url in urls:
            (socket := held.enter_context(ann.socket(room, url))).wait()
        reason = "Too many rooms open in your tabs: the limit is 20. Close one first."
        assert refusal_at(second) == refusal_at(first) == (4429, reason)
        socket.close()
        until(lambda: held.enter_context(Wire(second, room, ann.headers)).first)

        dying = stack.named("gateway")[1]
        dying.process.kill()
        dying.process.wait()
        dying.start()
        until(lambda: not refusal_at(first))
    until(stack.is_ready)
    assert all(stack.redis.pttl(key) != -1 for key in stack.redis.keys("rate:*"))


def test_sockets_from_an_address_are_added_to_those_at_other_gateways(stack, address):
    room, quota, here = stack.player().create(), quotas.SOCKETS_FROM_ADDRESS, 60
    key = f"rate:{{t}}:{quota.name}:{rates.digest(alias(stack, address))}"
    stack.redis.hset(key, "another", f"{quota.count - here} {int(time.time() + 60) * 1000}")
    with ExitStack() as held:
        *within, extra = (
            held.enter_context(Wire(stack.url, room, forwarded(address))) for _ in range(here + 1)
        )
    assert all(wire.first for wire in within)
    assert extra.closed[0] == 4429
    assert "on your network" in extra.closed[1]


def test_a_gateway_holds_only_so_many_sockets_even_for_an_exempt_address(stack):
    room, small = stack.player().create(), stack.urls[1]
    with ExitStack() as held:

        def watch():
            return held.enter_context(Wire(small, room))

        wires = [until(lambda: (it := watch()).first and it) for _ in range(SMALL_GATEWAY_SOCKETS)]
        code, reason = watch().closed
        assert (code, "no room for another connection" in reason) == (4429, True)
        wires[0].tcp.close()
        until(lambda: watch().first)


@pytest.mark.parametrize(
    "flood",
    [
        PING * 1000,
        masked(Opcode.PING, b"") * 1000,
        masked(Opcode.TEXT, b"", fin=False) + masked(Opcode.CONT, b"", fin=False) * 1000,
    ],
    ids=["commands", "pings", "fragments"],
)
def test_a_flood_of_frames_closes_its_socket_saying_so(stack, address, flood):
    with Wire(stack.url, stack.player().create(), forwarded(address)) as wire:
        wire.tcp.sendall(flood)
        assert len(wire.rest()) <= quotas.FRAMES_ON_SOCKET.count
        assert wire.closed[0] == 4429
        assert wire.closed[1].startswith("Too many messages on this connection. Try again in")


def test_new_sockets_give_an_address_no_new_frames(stack, address):
    room, each = stack.player().create(), quotas.FRAMES_ON_SOCKET.count - 1
    for _ in range(quotas.FRAMES_FROM_ADDRESS.count // each + 1):
        with Wire(stack.url, room, forwarded(address)) as wire:
            wire.tcp.sendall(masked(Opcode.PONG, b"") * (each - 1) + PING)
            while (frame := wire.receive()) and frame["type"] != "pong":
                pass
    assert "Too many messages from your network" in wire.closed[1]


def test_a_class_behind_one_address_opens_the_site_signs_up_and_plays(stack, address):
    pupils, school = 40, 4  # classes
    assets = re.findall(r'/assets/[^"]+', stack.player().http.get(stack.url).text)
    sent = []

    def arrive(number):
        pupil = Remote(stack.urls[number % 2], address)
        pupil.http.event_hooks["response"].append(lambda answer: sent.append(answer.status_code))
        for path in ["/", *assets, "/api/v1/rooms", "/api/v1/me/rooms", "/api/v1/puzzles/daily"]:
            pupil.http.get(pupil.url + path)
        return pupil.sign_up()

    def meet(pair):
        room = start_game(*pair)
        sockets = [held.enter_context(pupil.socket(room)) for pupil in pair]
        for socket, square in zip(sockets * 2, ["f5", "f6", "e6", "f4"], strict=True):
            move = {"type": "move", "square": square, "turn": room["game"]["turn"]}
            assert socket.ask(move)["type"] == "ack"
            room = socket.room

    with ThreadPoolExecutor(8) as threads, ExitStack() as held:
        everyone = list(threads.map(arrive, range(pupils)))
        list(threads.map(meet, zip(everyone[::2], everyone[1::2], strict=True)))
    assert set(sent) == {200}

    # Even if a whole school did all of that in the same few seconds.
    assert school * pupils * COLD_VISIT_REQUESTS < quotas.REQUESTS_FROM_ADDRESS.count
    assert school * pupils * 2 < quotas.SOCKETS_FROM_ADDRESS.count
    for limit in (GUESTS, SIGN_INS, admission.FROM_ADDRESS):
        assert school * int(stack.redis.get(rates._key(limit, alias(stack, address)))) < limit.count


def test_a_crowd_on_the_home_page_shares_one_reading_of_the_list(stack):
    def readings():
        return metrics.total(stack.data, "room", "outflank_rpc_seconds_count", method="ListRooms")

    ann = stack.player()
    room = ann.create(listed=True)
    until(lambda: room["id"] in ann.http.get("/rooms").text)
    before, began = readings(), time.monotonic()
    for encoding in ["gzip", "identity"] * 50:
        answer = ann.http.get("/rooms", headers={"Accept-Encoding": encoding})
        assert answer.headers.get("Content-Encoding", "identity") == encoding
        assert room in answer.json()["rooms"]
    assert readings() - before <= 1 + time.monotonic() - began
