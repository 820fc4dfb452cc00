"""Usage: python bot.py ROOM_LINK TOKEN. Sits down and plays one game. Needs `websockets`."""

import json
import logging
import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, reconnect


def choose(legal: list[str]) -> str:
    return random.choice([each for each in legal if each in ("a1", "h1", "a8", "h8")] or legal)


def connections(link: str, token: str) -> Iterator[ClientConnection]:
    if not (parts := re.match(r"http(s?://[^/]+)/r/(\w+)", link)):
        sys.exit(f"{link} is not a room's link, such as https://reversi.example/r/ID")
    live = f"ws{parts[1]}/api/v1/rooms/{parts[2]}/live"
    for socket in reconnect(live, additional_headers={"Authorization": f"Bearer {token}"}):
        yield socket
        if socket.close_code in (4401, 4404):  # a bad token, or no such room
            sys.exit(socket.close_reason)
        time.sleep(10 if socket.close_code == 4429 else 0)  # past a limit, wait


def play(link: str, token: str) -> None:
    me, playing = token.partition(".")[0], None  # a token begins with its player's id
    for socket in connections(link, token):
        with suppress(ConnectionClosed):
            socket.send(json.dumps({"type": "join", "command_id": "sit"}))
            for frame in map(json.loads, socket):
                if frame["type"] == "refusal" and frame["problem"]["status"] == 503:
                    break  # part of the site is down: connect again, and be sent the room afresh
                if frame["type"] == "refusal" and frame["command_id"] == "sit":
                    sys.exit(frame["problem"]["detail"])
                game = frame.get("game")
                if not game or me not in [player["id"] for player in game["players"]]:
                    continue
                if playing and (game["result"] or game["id"] != playing):
                    print("Game over:", game["discs"])
                    return
                playing = None if game["result"] else game["id"]
                if game["takeback"] and game["takeback"]["asked_of"] == me:
                    socket.send(json.dumps({"type": "takeback", "accept": True}))
                elif game["active_player"] == me:
                    move = {"square": choose(game["legal"]), "turn": game["turn"]}
                    socket.send(json.dumps({"type": "move", **move}))


if __name__ == "__main__":
    logging.basicConfig(level="INFO", format="%(message)s")  # says why it can't connect
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    play(*sys.argv[1:])
