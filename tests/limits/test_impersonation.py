"""Nobody acts as another. A route or a type of frame that has no case here fails the first test."""

import secrets
from collections import namedtuple

import pytest

from outflank.room.v1.state_pb2 import Room
from outflank_gateway.app import create_app
from outflank_profile.store.players import keys
from outflank_room.store.records import room_key
from tests.limits.wire import Wire, client
from tests.support.api import PASSWORD, ok, play, refusal, rewards, start_game
from tests.support.data import EDGE_GAMES, squares
from tests.support.push import Device
from tests.support.tournaments import Event
from tests.support.waiting import until

DOCUMENT = create_app().openapi()
ROUTES = {
    operation["operationId"]: (method, path.removeprefix("/api/v1"), operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
FRAMES = DOCUMENT["components"]["schemas"]["ClientFrame"]["discriminator"]["mapping"]
SHORTEST = EDGE_GAMES["shortest"]["moves"]
EVES_PASSWORD = "not the same"

# What Ann may do in a room, and what Bob, who sits there too, and Eve, who doesn't, are told when
# they send the very same. None is success: then it was done in their own name, or did nothing.
Command = namedtuple("Command", "scene body to_bob to_eve")
COMMANDS = {
    "join": Command("lobby", {"team": "white"}, None, "room_full"),
    "leave": Command("lobby", {}, None, None),
    "remove": Command("lobby", {"player": "{bob}"}, "not_host", "not_host"),
    "settings": Command("lobby", {"listed": True}, "not_host", "not_host"),
    "start": Command("lobby", {}, "not_host", "not_host"),
    "say": Command("lobby", {"phrase": "oops"}, None, "not_seated"),
    "move": Command("game", {"square": "e6", "turn": 3}, "not_your_turn", "not_playing"),
    "resign": Command("game", {}, None, "not_playing"),
    "undo": Command("game", {}, None, "not_playing"),
    "takeback": Command("asked", {"accept": True}, "no_takeback", "not_playing"),
    "hurry": Command("stalled", {}, "cannot_hurry", "not_playing"),
    "rematch": Command("finished", {}, None, "not_seated"),
}
# Any other route: what Eve sends, with all that she knows of Ann, and her refusal if she gets one.
GUESS = {"password": EVES_PASSWORD}
OTHERS = {
    "create_guest": ({}, None),
    "open_session": (None, None),
    "sign_up": ({"name": "{name}", **GUESS}, "name_taken"),
    "sign_in": ({"name": "{name}", **GUESS}, "wrong_secret"),
    "recover": (
        {"name": "{name}", "recovery_code": "{code}", "new_password": "a" * 8},
        "wrong_secret",
    ),
    "sign_out": ({"everywhere": True}, None),
    "change_password": ({"new_password": "a" * 8, **GUESS}, None),
    "renew_recovery_code": (GUESS, None),
    "create_api_token": ({"label": "{name}", "become_bot": True, **GUESS}, None),
    "delete_me": (GUESS, None),
    "equip": ({"surface": "kaya"}, None),
    "create_room": ({"mode": "local"}, None),
    "hint": ({"turn": 1}, "not_playing"),
    "explain": ({"moves": ["f5"], "played": "f4", "instead": "d6", "give_up_rewards": True}, None),
    "analyse": ({"moves": squares(SHORTEST), "give_up_rewards": True}, None),
    "review_line": ({"moves": ["f5"]}, None),
    "try_puzzle": ({"moves": ["d4"]}, "illegal_move"),
    "bring_outcomes": ({"seen": ["1"]}, None),
    "add_opening_drill": ({"moves": ["f5"], "colour": "black"}, None),
    "get_drill": (None, "no_such_drill"),
    "answer_drill": ({"right": True, "answers": 0}, "no_such_drill"),
    "export_line": ({"format": "pgn", "black": "{name}"}, None),
    "import_games": ("f5d6", None),
    "keep_collection": ("f5d6", None),
    "rename_collection": ({"name": "Eve's now"}, "no_such_collection"),
    "get_collection": (None, "no_such_collection"),
    "search_collection": (None, "no_such_collection"),
    "get_page": (None, "not_found"),
    "create_challenge": ({}, None),
    "accept_challenge": (None, "not_your_challenge"),
    "decline_challenge": (None, "not_your_challenge"),
    "withdraw_challenge": (None, "not_your_challenge"),
    "choose_challengers": ({"challengers": "nobody"}, None),
    "subscribe": (Device("https://push.invalid/eve").subscription, "unknown_push_service"),
    "create_tournament": ({"name": "{name}", "system": "swiss"}, None),
    "join_tournament": ({"name": "{name}"}, "name_taken"),
    "withdraw_entrant": ({"entrant": "1"}, "not_director"),
    "admit_entrant": ({"name": "Eve"}, "not_director"),
    "set_result": ({"round": 1, "black": "1", "black_discs": 0}, "not_director"),
}
DIRECTING = "start_tournament draft_round begin_round take_back_round pause_tournament"
DIRECTING += " resume_tournament change_tournament end_tournament"
OTHERS |= dict.fromkeys(DIRECTING.split(), ({}, "not_director"))
# These take no body.
OWN = "get_me get_inventory export_my_data list_tokens revoke_token list_my_rooms list_my_puzzles"
OWN += " list_collections search_collections delete_collection list_challenges get_circle"
OWN += " follow unfollow block unblock get_push unsubscribe get_place play_house_bot"
OWN += " list_own_tournaments get_next_puzzle get_training list_drills drop_drill get_insights"
QUEUE = "seek stop_seeking"
PUBLIC = """get_profile list_games get_game export_game get_review request_review get_leaderboard
    list_pools list_bots find_players get_challenge explore list_libraries
    list_rooms get_room get_progression get_daily_puzzle get_random_puzzle get_puzzle get_time
    get_solution export_games list_tournaments get_tournament export_tournament"""
OTHERS |= dict.fromkeys(f"{OWN} {QUEUE} {PUBLIC}".split(), (None, None))


def test_every_route_and_frame_has_a_case():
    assert ROUTES.keys() == COMMANDS.keys() | OTHERS.keys()
    assert FRAMES.keys() == COMMANDS.keys() | {"ping"}


def filled(body, facts):
    if not isinstance(body, dict):
        return body
    return {key: it.format(**facts) if isinstance(it, str) else it for key, it in body.items()}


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
    """With an account, a session's id, a collection, a challenge, a tournament and two games."""
    ann, bob = pair_of_gateways.player().sign_up(), pair_of_gateways.player()
    finished = play(start_game(bob, ann), [ann, bob], SHORTEST)
    rewards(ann, finished)
    event = Event(ann, over_the_board=True)
    event.join(ann)
    ann.facts = {
        "tournament_id": event.id,
        "name": ann.name,
        "player_id": ann.id,
        "room_id": ann.create("computer")["id"],
        "game_id": finished["game"]["id"],
        "token_id": ann.fetch("/me/tokens")["tokens"][0]["id"],
        "puzzle_id": ann.fetch("/puzzles/daily")["id"],
        "drill_id": ok(ann.http.post("/me/drills", json={"moves": ["c4"], "colour": "black"}))[
            "id"
        ],
        "board": "experience",
        "page_name": "terms",
        "challenge_id": ok(ann.challenge(pair_of_gateways.player().sign_up(), days=3))["id"],
        "collection_id": ok(ann.http.post("/me/collections", content="f5d6"))["collection"]["id"],
    }
    return ann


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
    query = {"player_id": ann.id} | ({"name": ann.name} if name == "find_players" else {})
    answer = eve.http.request(method, path.format(**facts), params=query, **sent)
    assert (None if answer.is_success else answer.json()["code"]) == code
    assert all_of(stack, ann) == before
    hidden = [ann.token.partition(".")[2], facts["token_id"], ann.recovery_code, PASSWORD]
    if name not in PUBLIC.split():
        hidden += [ann.id, facts["room_id"], facts["game_id"], facts["collection_id"]]
        hidden += [facts["tournament_id"]]
    assert [each for each in hidden if each in answer.text] == []
