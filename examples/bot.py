"""A bot that takes corners, and otherwise plays at random.

    python examples/bot.py ROOM_LINK TOKEN    # takes a seat, and plays one game

The token comes from your account's page. The bot needs only `pip install websockets`.
"""

import json
import random
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect

CORNERS = {"a1", "h1", "a8", "h8"}


def choose(legal: list[str]) -> str:
    return random.choice([square for square in legal if square in CORNERS] or legal)


def play(link: str, token: str) -> None:
    site, room_id = link.split("/r/")
    api, headers = f"{site}/api/v1", {"Authorization": f"Bearer {token}"}
    with urlopen(Request(f"{api}/me", headers=headers)) as answer:
        me = json.load(answer)["id"]

    live = f"{api.replace('http', 'ws', 1)}/rooms/{room_id}/live"
    with connect(live, additional_headers=headers) as socket:
        socket.send(json.dumps({"type": "join"}))
        playing, answered = None, None
        for frame in map(json.loads, socket):
            if frame["type"] == "refusal":
                print(frame["problem"]["detail"], file=sys.stderr)
                if not playing:
                    sys.exit(1)
                answered = None
            if not (game := frame.get("game")):
                continue
            if game["result"] and game["id"] == playing:
                print("Game over:", game["discs"])
                return
            if game["active_player"] == me and game["turn"] != answered:
                playing, answered = game["id"], game["turn"]
                move = {"type": "move", "square": choose(game["legal"]), "turn": game["turn"]}
                socket.send(json.dumps(move))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    play(*sys.argv[1:])
