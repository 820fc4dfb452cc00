"""Nobody acts as another. A route or a frame with no case in routes.py fails the first test."""

import secrets

import pytest

from outflank.room.v1.state_pb2 import Room
from outflank_profile.store.players import keys
from outflank_room.store.records import room_key
from tests.limits.routes import (
    COMMANDS,
    FRAMES,
    GUESS,
    OTHERS,
    PUBLIC,
    QUEUE,
    ROUTES,
    filled,
    well_furnished,
)
from tests.limits.wire import Wire, client
from tests.support.api import PASSWORD, ok, play, refusal, start_game
from tests.support.waiting import until


def test_every_route_and_frame_has_a_case():
    assert ROUTES.keys() == COMMANDS.keys() | OTHERS.keys()
    assert FRAMES["ClientFrame"] == COMMANDS.keys() | {"ping"}


def forged(victim, forger):
    return f"{victim.id}.{forger.token.partition('.')[2]}"


def stored_room(stack, room):
    return Room.FromString(stack.redis.hget(room_key(room["id"]), "state"))


def set_scene(stack, scene, ann, bob):
    if scene == "lobby":
        return bob.do(ann.create(), "join")
    room = play(start_game(ann, bob), [ann, bob], "f5f6e6" if scene == "stalled" else "f5f6")
    if scene == "stalled":
        stored = stored_room(stack, room)
        stored.game.can_hurry_at = 1
        stack.redis.hset(room_key(room["id"]), "state", stored.SerializeToString())
        return ann.do(room, "say", phrase="hello")
    if scene == "finished":
        bob.do(room, "resign")
        until(lambda: not stored_room(stack, room).unconfirmed)
        return ann.get(room)
    return bob.do(room, "undo") if scene == "asked" else room


def done_by(player, room):
    """All that a room holds as this player's doing."""
    game = room["game"] or {"players": [], "takeback": None}
    return (
        [(it["team"], it["wants_rematch"]) for it in room["members"] if it["id"] == player.id],
        [it["out"] for it in game["players"] if it["id"] == player.id],
        [it for it in room["remarks"] if it["player"]["id"] == player.id],
        (game["takeback"] or {}).get("asked_by") == player.id,
    )


def by_request(player, room, name, body):
    answer = player.send(room, ROUTES[name][1].rpartition("/")[2], **body)
    return None if answer.is_success else answer.json()["code"]


def by_frame(player, room, name, body):
    with player.socket(room) as socket:
        answer = socket.ask({"type": name, **body})
    return answer.get("problem", {}).get("code")


@pytest.fixture(scope="module")
def three(pair_of_gateways):
    return [pair_of_gateways.player() for _ in range(3)]


@pytest.mark.parametrize("send", [by_request, by_frame])
@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_counts_only_for_its_sender(stack, three, name, send):
    (ann, bob, eve), case = three, COMMANDS[name]
    # They even use the id that Ann is about to give her own.
    body = filled(case.body, {"bob": bob.id}) | {"command_id": "ann's"}
    before = set_scene(stack, case.scene, ann, bob)
    assert send(eve, before, name, body) == case.to_eve
    assert send(eve, before, name, body | {"player_id": ann.id}) == "malformed"
    assert ann.get(before) == before

    assert send(bob, before, name, body) == case.to_bob
    after = ann.get(before)
    assert done_by(ann, after) == done_by(ann, before)
    assert after == before or case.to_bob is None

    if name in ("resign", "undo"):  # Bob's own has taken the chance of it
        after = set_scene(stack, case.scene, ann, bob)
    assert send(ann, after, name, body) is None
    assert ann.get(after)["version"] > after["version"], "Ann herself could do it"


def test_a_socket_with_a_forged_token_is_closed_before_it_can_act(stack, three):
    ann, _, eve = three
    with Wire(stack.url, ann.create(), {"Cookie": f"outflank={forged(ann, eve)}"}) as wire:
        assert (wire.first, wire.closed[0]) == (None, 4401)


@pytest.fixture(scope="module")
def ann(pair_of_gateways):
    return well_furnished(pair_of_gateways)


def all_of(stack, ann):
    """Her record with its secrets, collections, ties, challenges, rooms and place in the queue."""
    stored = stack.redis.hget(keys(ann.id).player, "record"), ann.fetch("/me/collections")
    circle = ann.fetch("/me/friends") | {"followers": None}, ann.fetch("/challenges")
    stored += (ann.fetch(f"/tournaments/{ann.facts['tournament_id']}"), ann.fetch("/me/training"))
    # Her mistakes become drills whenever anyone has her game reviewed.
    stored += (
        [it for it in ann.fetch("/me/drills")["drills"] if it["id"] == ann.facts["drill_id"]],
    )
    return stored, circle, ann.fetch("/me/rooms"), ok(ann.http.post("/queue"))["waiting"]["since"]


@pytest.mark.parametrize("name", ROUTES)
def test_a_forged_token_is_nobodys(stack, three, ann, name):
    method, path, operation = ROUTES[name]
    token, facts = forged(ann, three[2]), ann.facts | {"bob": ann.id, "code": "A"}
    body = filled(COMMANDS[name].body if name in COMMANDS else OTHERS[name][0], facts)
    before = all_of(stack, ann)
    for header in ({"Authorization": f"Bearer {token}"}, {"Cookie": f"outflank={token}"}):
        with client(stack.url, header) as http:
            answer = http.request(method, path.format(**facts), json=body)
        if "security" in operation:
            refusal(answer, 401, "bad_token")
        assert ann.id not in answer.headers.get("set-cookie", "")
    assert all_of(stack, ann) == before


@pytest.mark.parametrize("name", OTHERS)
def test_another_players_request_changes_nothing_of_hers_and_shows_no_secret(stack, ann, name):
    (method, path, _), (body, code), eve = ROUTES[name], OTHERS[name], stack.player()
    facts = ann.facts | {"code": "A"}
    if name in QUEUE or name == "recover" or (name != "sign_up" and "password" in (body or ())):
        account = {"name": secrets.token_hex(8), **GUESS}
        facts["code"] = ok(eve.http.post("/sign-up", json=account))["recovery_code"]
    if name == "seek":  # a bot is not paired with her
        ok(eve.http.post("/me/tokens", json=OTHERS["create_api_token"][0]))
    before = all_of(stack, ann)

    sent = {"content": body} if isinstance(body, str) else {"json": filled(body, facts)}
    query = {"player_id": ann.id} | ({"name": ann.name} if name.startswith("find_") else {})
    answer = eve.http.request(method, path.format(**facts), params=query, **sent)
    assert (None if answer.is_success else answer.json()["code"]) == code
    assert all_of(stack, ann) == before
    hidden = [ann.token.partition(".")[2], facts["token_id"], ann.recovery_code, PASSWORD]
    if name not in PUBLIC.split():
        hidden += [ann.id, facts["room_id"], facts["game_id"], facts["collection_id"]]
        hidden += [facts["tournament_id"]]
    assert [each for each in hidden if each in answer.text] == []
