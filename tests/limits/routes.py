"""Every route and frame, from the OpenAPI document, each with something to send to it."""

from collections import namedtuple

from outflank_gateway.app import create_app
from tests.support.api import ok, play, rewards, start_game
from tests.support.data import EDGE_GAMES, squares
from tests.support.push import Device
from tests.support.tournaments import Event

DOCUMENT = create_app().openapi()
ROUTES = {
    operation["operationId"]: (method, path.removeprefix("/api/v1"), operation)
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
# The types of frame that each socket takes.
FRAMES = {
    name: set(shape["discriminator"]["mapping"])
    for name, shape in DOCUMENT["components"]["schemas"].items()
    if name.endswith("ClientFrame")
}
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
    "leave_challenge": (None, "not_your_challenge"),
    "choose_challengers": ({"challengers": "nobody"}, None),
    "subscribe": (Device("https://push.invalid/eve").subscription, "unknown_push_service"),
    "create_tournament": ({"name": "{name}", "system": "swiss"}, None),
    "join_tournament": ({"name": "{name}"}, "name_taken"),
    "withdraw_entrant": ({"entrant": "1"}, "not_director"),
    "admit_entrant": ({"name": "Eve"}, "not_director"),
    "set_result": ({"round": 1, "black": "1", "black_discs": 0}, "not_director"),
    "file_report": ({"player": "{player_id}", "reason": "cheating"}, None),
    "impose": ({"measure": "warn", "player": "{player_id}", "reason": "Hm"}, "not_moderator"),
}
MODERATING = "list_reports list_acts find_subjects get_dossier undo_act"
OTHERS |= dict.fromkeys(MODERATING.split(), (None, "not_moderator"))
DIRECTING = "start_tournament draft_round begin_round take_back_round pause_tournament"
DIRECTING += " resume_tournament change_tournament end_tournament"
OTHERS |= dict.fromkeys(DIRECTING.split(), ({}, "not_director"))
# These take no body.
OWN = "get_me get_inventory export_my_data list_tokens revoke_token list_my_rooms list_my_puzzles"
OWN += " list_collections search_collections delete_collection list_challenges get_circle"
OWN += " follow unfollow block unblock get_push unsubscribe get_place play_house_bot"
OWN += " list_own_tournaments get_next_puzzle get_training list_drills drop_drill get_insights"
OWN += " acknowledge_message"
QUEUE = "seek stop_seeking"
PUBLIC = """get_profile list_games get_game export_game get_review request_review get_leaderboard
    list_pools list_bots find_players get_challenge explore list_libraries
    list_rooms get_room get_progression get_daily_puzzle get_random_puzzle get_puzzle get_time
    get_solution export_games list_tournaments get_tournament export_tournament"""
OTHERS |= dict.fromkeys(f"{OWN} {QUEUE} {PUBLIC}".split(), (None, None))


def filled(body, facts):
    if not isinstance(body, dict):
        return body
    return {key: it.format(**facts) if isinstance(it, str) else it for key, it in body.items()}


def well_furnished(stack):
    """With an account, a session's id, a collection, a challenge, a tournament and two games."""
    ann, bob = stack.player().sign_up(), stack.player()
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
        "act_id": "a" * 16,
        "message_id": "a" * 16,
        "page_name": "terms",
        "challenge_id": ok(ann.challenge(stack.player().sign_up(), days=3))["id"],
        "collection_id": ok(ann.http.post("/me/collections", content="f5d6"))["collection"]["id"],
    }
    return ann
