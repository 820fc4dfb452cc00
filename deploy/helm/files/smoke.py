"""What `helm test` runs: the site is ready, each AI pool plays, and the archive has the games."""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SITE = sys.argv[1]
DEADLINE = time.monotonic() + 120


def pause(waiting_for: str) -> None:
    if time.monotonic() > DEADLINE:
        sys.exit(f"Gave up: {waiting_for}")
    time.sleep(0.5)


def fetch(path: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    while True:
        try:
            with urlopen(Request(SITE + path, data, headers), timeout=10) as response:
                return bytes(response.read())
        except HTTPError as error:
            pause(f"{path} answers {error.code} {error.read().decode()}")
        except OSError as error:
            pause(f"{SITE} can't be reached: {error}")


def call(path: str, body: object = None, token: str = "") -> Any:
    return json.loads(fetch(f"/api/v1{path}", body, token))


fetch("/readyz")
print("The site is ready.")
guest = call("/guests", {})["token"]
for level in ("easy", "expert"):
    room = call("/rooms", {"mode": "computer", "level": level, "colour": "white"}, guest)
    path = f"/rooms/{room['id']}"
    while not (game := call(path, token=guest)["game"])["moves"]:
        pause(f"{level.title()} has not moved")
    print(f"{level.title()} played {game['moves'][0]}.")
    # A game is void unless both sides moved.
    reply = {"square": game["legal"][0], "turn": game["turn"], "command_id": game["id"]}
    call(f"{path}/moves", reply, guest)
    call(f"{path}/resign", {}, guest)
# Only the archive can answer a filter.
losses = f"/players/{call('/me', token=guest)['id']}/games?result=loss"
while len(call(losses)["games"]) < 2:
    pause("the games have not reached the archive")
print("The archive has both games.")
