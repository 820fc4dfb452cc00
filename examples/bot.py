"""Usage: python bot.py LINK TOKEN, with the link of a site, a room or a tournament.

It plays whoever challenges it, until it is stopped. Needs `websockets`.
"""

import json
import logging
import random
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from threading import Thread
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, reconnect


def choose(legal: list[str]) -> str:
    return random.choice([each for each in legal if each in ("a1", "h1", "a8", "h8")] or legal)


class Bot:
    def __init__(self, site: str, token: str) -> None:
        self.api, self.headers = f"{site}/api/v1", {"Authorization": f"Bearer {token}"}
        self.me = token.partition(".")[0]  # a token begins with its player's id
        self.rooms: set[str] = set()  # those that it is in

    def call(self, path: str, body: bytes | None = None) -> Any:
        """The answer or the refusal. While the site is down or a limit is met, it asks again."""
        headers = self.headers | {"Content-Type": "application/json"}
        while True:
            try:
                return json.load(urlopen(Request(self.api + path, body, headers), timeout=10))
            except (OSError, HTTPException) as error:
                if isinstance(error, HTTPError) and error.code < 500 and error.code != 429:
                    return json.load(error)
                logging.info("%s; asking again", error)
                time.sleep(2)

    def connections(self, path: str) -> Iterator[ClientConnection]:
        live = f"ws{self.api.removeprefix('http')}{path}/live"
        for socket in reconnect(live, additional_headers=self.headers, ping_interval=5):
            yield socket
            if socket.close_code in (4401, 4404):  # a bad token, or no such room
                sys.exit(socket.close_reason)
            time.sleep(10 if socket.close_code == 4429 else 1)  # past a limit, wait

    def wait_for_games(self) -> None:
        for socket in self.connections("/me"):
            with suppress(ConnectionClosed):
                while True:
                    with suppress(TimeoutError):  # a notice can be lost, so look anyway
                        if json.loads(socket.recv(10)).get("room") in self.rooms:
                            continue
                    self.look()

    def look(self) -> None:
        for challenge in self.call("/challenges").get("challenges", []):
            self.call(f"/challenges/{challenge['id']}/accept", b"{}")
        for room in self.call("/me/rooms").get("rooms", []):
            if room["id"] not in self.rooms and self.is_needed(room):
                self.rooms.add(room["id"])
                Thread(target=self.visit, args=[room["id"]], daemon=True).start()

    def is_needed(self, room: Any) -> bool:
        game = room["game"]
        if game and not game["result"]:
            return not game["terms"]["days"] or game["active_player"] == self.me
        # A person who is still here may want a rematch.
        return any(each["connected"] and not each["bot"] for each in room["members"])

    def visit(self, room_id: str) -> None:
        try:
            self.play(room_id, is_home=False)
        finally:
            self.rooms.remove(room_id)

    def play(self, room_id: str, is_home: bool) -> None:
        """In the room of its link it takes a seat, and stays for good."""
        playing = False
        for socket in self.connections(f"/rooms/{room_id}"):
            with suppress(ConnectionClosed):
                if is_home:
                    socket.send(json.dumps({"type": "join", "command_id": "sit"}))
                for frame in map(json.loads, socket):
                    if frame["type"] == "refusal" and frame["problem"]["status"] == 503:
                        break  # part of the site is down: connect again, and get the room afresh
                    if frame["type"] == "refusal" and frame["command_id"] == "sit":
                        sys.exit(frame["problem"]["detail"])
                    if game := frame.get("game"):
                        if playing and game["result"]:
                            print("Game over:", game["discs"], flush=True)
                        playing = not game["result"]
                        if command := self.command(frame):
                            socket.send(json.dumps(command))
                    if frame["type"] == "room" and not is_home and not self.is_needed(frame):
                        return

    def command(self, room: Any) -> dict[str, Any] | None:
        game, offers = room["game"], {each["id"]: each["wants_rematch"] for each in room["members"]}
        if game["result"] and any(offers.values()) and not offers.get(self.me):
            return {"type": "rematch"}
        if game["takeback"] and game["takeback"]["asked_of"] == self.me:
            return {"type": "takeback", "accept": True}
        if game["active_player"] == self.me:
            return {"type": "move", "square": choose(game["legal"]), "turn": game["turn"]}
        return None


def main(link: str, token: str) -> None:
    if not (parts := re.match(r"(https?://[^/\s?#]+)(?:/([rt])/(\w+))?", link)):
        sys.exit(f"{link} is not a room's link, a tournament's or a site's: https://HOST/r/ID")
    bot = Bot(parts[1], token)
    if parts[2] == "t" and "code" in (answer := bot.call(f"/tournaments/{parts[3]}/join", b"{}")):
        sys.exit(answer["detail"])
    if parts[2] == "r":
        bot.rooms.add(parts[3])
        Thread(target=bot.wait_for_games, daemon=True).start()
        bot.play(parts[3], is_home=True)
    bot.wait_for_games()


if __name__ == "__main__":
    logging.basicConfig(level="INFO", format="%(message)s")  # says why it can't connect
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with suppress(KeyboardInterrupt):
        main(*sys.argv[1:])
