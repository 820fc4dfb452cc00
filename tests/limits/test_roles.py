"""Who is let in where. A route, a socket or a frame that is missing here fails the first test."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.limits.routes import COMMANDS, FRAMES, OTHERS, ROUTES, filled, well_furnished
from tests.limits.wire import client
from tests.support.api import Socket
from tests.support.moderation import Moderator, operator
from tests.support.tournaments import Event

BANNED = dict.fromkeys(("banned", "banned_guest"), "banned")
ROLES = "nobody", "guest", "account", "bot", "muted", *BANNED, "moderator", "former_moderator"
# Each is what a role is told. Any other is let in, to meet the route's own rules.
ANYONE = {}
ANYONE_NOT_BANNED = BANNED
PLAYERS = BANNED | {"nobody": "no_token"}
EVEN_IF_BANNED = {"nobody": "no_token"}
ACCOUNTS = PLAYERS | {"guest": "needs_account"}
UNMUTED = PLAYERS | {"muted": "muted"}
MODERATORS = {role: "not_moderator" for role in ROLES if role != "moderator"} | PLAYERS
AT_THE_DOOR = {"no_token", "bad_token", "needs_account", "muted", "not_moderator", "banned"}

TABLE = [
    (
        ANYONE,
        """create_guest sign_in recover get_profile list_games get_game export_game export_games
        find_players list_pools list_bots list_rooms list_tournaments list_libraries get_progression
        get_time get_page get_daily_puzzle get_random_puzzle export_tournament
        get_review export_line""",
    ),
    (ANYONE_NOT_BANNED, "open_session get_leaderboard get_challenge get_tournament get_room"),
    (
        PLAYERS,
        """sign_up sign_out list_tokens revoke_token get_me get_inventory
        equip get_push subscribe unsubscribe file_report acknowledge_message
        create_room list_my_rooms join leave remove settings start move resign undo takeback hurry
        rematch hint get_place stop_seeking play_house_bot
        list_challenges accept_challenge decline_challenge withdraw_challenge leave_challenge
        get_circle choose_challengers follow unfollow block unblock
        list_own_tournaments withdraw_entrant admit_entrant set_result start_tournament draft_round
        begin_round take_back_round pause_tournament resume_tournament change_tournament
        end_tournament request_review review_line analyse explain explore
        get_puzzle try_puzzle get_solution get_next_puzzle list_my_puzzles get_training
        bring_outcomes list_drills get_drill add_opening_drill answer_drill drop_drill get_insights
        import_games keep_collection list_collections get_collection rename_collection
        delete_collection search_collection search_collections""",
    ),
    (EVEN_IF_BANNED, "export_my_data delete_me"),
    (ACCOUNTS, "change_password renew_recovery_code create_api_token seek"),
    (UNMUTED, "say create_challenge create_tournament join_tournament"),
    (MODERATORS, "list_reports list_acts find_subjects get_dossier impose undo_act"),
]
ACCESS = {name: told for told, names in TABLE for name in names.split()}
# By the shape of their frames: who may open one, and send each frame that is not also a route.
SOCKETS = {
    "ClientFrame": (ANYONE_NOT_BANNED, {"ping": ANYONE}),
    "MyClientFrame": (PLAYERS, {"ping": PLAYERS, "seek": ACCOUNTS, "stop_seeking": PLAYERS}),
    "TournamentClientFrame": (ANYONE_NOT_BANNED, {"ping": ANYONE, "watch": ANYONE}),
}
# Where the usual case would ask for less than the route can do, or disturb another test's player.
BODIES = {
    "create_challenge": {"to": "{player_id}"},
    "seek": {"pool": "rapid"},
    "watch": {"rooms": []},
    "change_password": {"password": "wrong", "new_password": "a" * 8},
    # An illegal move is refused behind the door, and spares the engine.
    "explain": {"moves": ["a1"], "played": "f4", "instead": "d6"},
    "review_line": {"moves": ["a1"]},
}
ENDS_THE_ROLE = "sign_out", "delete_me"


def test_the_table_has_every_route_socket_and_frame_once():
    assert sorted(name for _, names in TABLE for name in names.split()) == sorted(ROUTES)
    listed = {shape: set(frames) for shape, (_, frames) in SOCKETS.items()}
    listed["ClientFrame"] |= COMMANDS.keys()
    assert listed == FRAMES


class Cast:
    def __init__(self, stack):
        self.stack, self.moderator, self.ann = stack, Moderator(stack), well_furnished(stack)
        self.http = client(stack.url)

    def someone(self, role):
        """The headers of a new one, and a room in which they sat down."""
        if role == "nobody":
            return {}, self.ann.create()
        player = Moderator(self.stack) if "moderator" in role else self.stack.player()
        if role in ("account", "bot", "muted", "banned"):
            player.sign_up()
        room = (player.become_bot() if role == "bot" else player).create()
        if role == "former_moderator":
            operator(self.stack, "Lift", player=player.id, measure="MEASURE_APPOINT")
        elif role == "muted" or role in BANNED:
            self.moderator.act("mute" if role == "muted" else "ban", player, hours=1)
        return {"Authorization": f"Bearer {player.token}"}, room

    def body(self, name):
        usual = COMMANDS[name].body if name in COMMANDS else OTHERS.get(name, [None])[0]
        return filled(BODIES.get(name, usual), self.ann.facts | {"bob": self.ann.id, "code": "A"})


@pytest.fixture(scope="module")
def cast(pair_of_gateways):
    return Cast(pair_of_gateways)


def told_by(problem):
    assert problem["status"] < 500, problem
    assert problem["code"] != "malformed", "so it may not have come as far as the door"
    code = "banned" if "ban" in problem else problem["code"]
    return code if code in AT_THE_DOOR else None


def leaving_last(names):
    return sorted(names, key=lambda name: (name in ("leave", "stop_seeking"), name))


@pytest.mark.parametrize("role", ROLES)
def test_each_route_lets_in_just_those_whom_it_should(stack, cast, role):
    someone, told = cast.someone(role), {}
    for name in leaving_last(ROUTES):
        (method, path, _), body = ROUTES[name], cast.body(name)
        headers, room = cast.someone(role) if name in ENDS_THE_ROLE else someone
        if "Authorization" in headers and name == "open_session":  # which reads only the cookie
            headers = {"Cookie": f"outflank={headers['Authorization'].split()[1]}"}
        sent = {"content": body} if isinstance(body, str) else {"json": body}
        query = {"name": "Ann"} if name.startswith("find_") else {}
        where = path.format(**cast.ann.facts | {"room_id": room["id"]})
        answer = cast.http.request(method, where, headers=headers, params=query, **sent)
        cast.http.cookies.clear()
        told[name] = None if answer.is_success else told_by(answer.json())
    assert told == {name: ACCESS[name].get(role) for name in ROUTES}


@pytest.mark.parametrize("role", ROLES)
def test_each_socket_and_frame_lets_in_just_those_whom_it_should(stack, cast, role):
    headers, room = cast.someone(role)
    places = {"ClientFrame": room, "MyClientFrame": None, "TournamentClientFrame": Event(cast.ann)}
    for shape, (opening, own_frames) in SOCKETS.items():
        with Socket(stack.url, places[shape], headers) as socket:
            if role in opening:
                with pytest.raises(ConnectionClosed, match="4401") as closed:
                    socket.receive()
                assert ("You are banned" in closed.value.rcvd.reason) == (role in BANNED)
                continue
            socket.receive()
            told = {it: answer_to(socket, it, cast.body(it)) for it in leaving_last(FRAMES[shape])}
        assert told == {name: (ACCESS | own_frames)[name].get(role) for name in FRAMES[shape]}


def answer_to(socket, name, body):
    socket.send(name, **body or {})
    if name == "watch":  # which has no answer unless it is refused
        socket.send("ping")
    wanted = {"ping": "pong", "watch": "pong", "seek": "queue", "stop_seeking": "queue"}
    while (frame := socket.receive())["type"] not in ("refusal", wanted.get(name, "ack")):
        pass
    return told_by(frame["problem"]) if "problem" in frame else None
