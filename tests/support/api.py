"""Players of the public API."""

import json
import secrets
import ssl
from contextlib import suppress

import httpx
from websockets.sync.client import connect

from tests.support.data import squares
from tests.support.waiting import until

PASSWORD = "four corners"
_TLS = ssl.create_default_context()  # making one for each client would take most of a test's time


class Player:
    """A new guest, unless a token is given. Methods that return a room insist on success."""

    def __init__(self, url, token=None):
        self.url = url
        self.http = httpx.Client(base_url=f"{url}/api/v1", timeout=30, verify=_TLS, trust_env=False)
        self.use(token or ok(self.http.post("/guests", json={}))["token"])
        me = self.me()
        self.id, self.name = me["id"], me["name"]

    def use(self, token):
        self.token = token
        self.http.cookies.clear()
        self.http.headers["Authorization"] = f"Bearer {token}"

    def me(self):
        return ok(self.http.get("/me"))

    def sign_up(self, name=None):
        body = {"name": name or f"Player {secrets.token_hex(4)}", "password": PASSWORD}
        answer = ok(self.http.post("/sign-up", json=body))
        self.name, self.recovery_code = answer["player"]["name"], answer["recovery_code"]
        return self

    def become_bot(self):
        body = {"password": PASSWORD, "label": "test", "become_bot": True}
        self.use(ok(self.http.post("/me/tokens", json=body))["token"])
        return self

    def fetch(self, path, **params):
        return ok(self.http.get(path, params=params))

    def create(self, mode="online", **settings):
        return ok(self.http.post("/rooms", json={"mode": mode, **settings}))

    def seek(self, **wish):
        return ok(self.http.post("/queue", json=wish or None))

    def challenge(self, other=None, **terms):
        """The response, whatever it is. With no other player, it is for a link."""
        return self.http.post("/challenges", json={"to": other and other.id, **terms})

    def answer(self, challenge, how):
        """The response, whatever it is."""
        return self.http.post(f"/challenges/{challenge['id']}/{how}", json={})

    def tie(self, other, how, method="POST"):
        return ok(self.http.request(method, f"/players/{other.id}/{how}"))

    def get(self, room):
        return ok(self.http.get(f"/rooms/{room['id']}"))

    def is_served(self, room):
        with suppress(httpx.TransportError):
            return self.http.get(f"/rooms/{room['id']}").is_success
        return False

    def send(self, room, command, **body):
        """The response, whatever it is."""
        method = "PATCH" if command == "settings" else "POST"
        return self.http.request(method, f"/rooms/{room['id']}/{command}", json=body)

    def do(self, room, command, **body):
        return ok(self.send(room, command, **body))

    def move(self, room, square, **body):
        return self.do(room, "moves", square=square, turn=room["game"]["turn"], **body)

    def wait(self, room, condition, seconds=30):
        """The room, once `condition(room)` holds."""
        return until(lambda: condition(now := self.get(room)) and now, seconds)

    def socket(self, room, url=None):
        return Socket(url or self.url, room, {"Authorization": f"Bearer {self.token}"})

    def own_socket(self, url=None):
        return Socket(url or self.url, None, {"Authorization": f"Bearer {self.token}"})


class Socket:
    """A room's, a tournament's, or with neither the player's own."""

    def __init__(self, url, room, headers=None):
        address = socket_address(url, room)
        self._connecting = connect(address, additional_headers=headers, proxy=None, max_queue=None)
        self.connection = self._connecting.__enter__()
        self.room = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self._connecting.__exit__(None, None, None)

    def receive(self, seconds=30):
        frame = json.loads(self.connection.recv(seconds))
        if frame["type"] == "room":
            is_same = self.room and self.room["id"] == frame["id"]
            assert not is_same or frame["version"] >= self.room["version"]
            self.room = frame
        return frame

    def next(self, kind, seconds=30, **fields):
        """The next frame of a type, with those fields."""
        wanted = {"type": kind, **fields}
        while not wanted.items() <= (frame := self.receive(seconds)).items():
            pass
        return frame

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def ask(self, frame):
        """Send a frame, or raw text, and return its answer."""
        self.connection.send(json.dumps(frame) if isinstance(frame, dict) else frame)
        while (answer := self.receive())["type"] in ("room", "status"):
            pass
        return answer

    def wait(self, condition=lambda room: True, seconds=30):
        while self.room is None or not condition(self.room):
            self.receive(seconds)
        return self.room


def socket_address(url, room):
    path = getattr(room, "path", None) or (f"/rooms/{room['id']}" if room else "/me")
    return f"{url.replace('http', 'ws', 1)}/api/v1{path}/live"


def ok(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json()


def refusal(response, status, code):
    """The reason given."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert (response.status_code, problem["status"], problem["code"]) == (status, status, code)
    return problem["detail"]


def start_game(host, *others, **settings):
    """An online game with no timer, unless one is given. The host is Black and moves first."""
    defaults = {"colours": "fixed", "turn_seconds": None, "player_limit": 1 + len(others)}
    room = host.create(**defaults | settings)
    for player in others:
        player.do(room, "join")
    return host.do(room, "start")


def play(room, players, transcript):
    """Have whoever is to move play each square in turn."""
    by_id = {player.id: player for player in players}
    for square in squares(transcript):
        room = by_id[room["game"]["active_player"]].move(room, square)
    return room


def start_ranked(*pair, **wish):
    """Queue until both have their game. Returns it, with Black and White."""
    rooms = until(lambda: all(found := [each.seek(**wish)["room"] for each in pair]) and found)
    return rooms[-1], *by_colour(rooms[-1], pair)


def start_challenge(maker, taker, **terms):
    """Returns the room, with Black and White."""
    room = ok(taker.answer(ok(maker.challenge(taker, **terms)), "accept"))
    return room, *by_colour(room, (maker, taker))


def by_colour(room, pair):
    colours = {each["id"]: each["colour"] for each in room["game"]["players"]}
    return sorted(pair, key=lambda player: colours[player.id])


def rewards(player, room):
    """Each colour's reward, once the result has been recorded."""
    room = player.wait(room, lambda room: any(each["reward"] for each in room["game"]["players"]))
    return {each["colour"]: each["reward"] for each in room["game"]["players"]}
