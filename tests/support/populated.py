"""Fills a site with one of everything that it stores, and says how the API shows it."""

import subprocess
from dataclasses import dataclass, field

import httpx

from tests.support.api import PASSWORD, ok, play, rewards, start_game, start_ranked
from tests.support.data import WIPE_OUT
from tests.support.served import OUTFLANK
from tests.support.waiting import until

OPENING = WIPE_OUT[:8]
# What time alone changes, or the restore itself.
_PASSING = {"version", "epoch", "deadline", "turn_started_at", "can_hurry_at"}
_PASSING |= {"connected", "gone_at", "forfeits_at", "now", "clocks", "due_in"}


@dataclass
class Population:
    """By what each is there to show."""

    tokens: dict = field(default_factory=dict)
    ids: dict = field(default_factory=dict)
    names: dict = field(default_factory=dict)
    games: dict = field(default_factory=dict)
    rooms: dict = field(default_factory=dict)
    recovery_code: str = ""


def populate(site, suffix="", program=OUTFLANK):
    made = Population()

    def player(role, account=True):
        one = site.player()
        if account:
            one.sign_up(f"Test {role}{suffix}")
        made.tokens[role], made.ids[role], made.names[role] = one.token, one.id, one.name
        return one

    def finish(mode, room, *players):
        room = play(room, players, WIPE_OUT)
        rewards(players[0], room)
        made.games[mode] = room["game"]["id"]

    ann, bob, cy, bot = map(player, ("Ann", "Bob", "Cy", "Bot"))
    banned, deleted = map(player, ("Banned", "Deleted"))
    guest, other = player("guest", account=False), player("other guest", account=False)
    made.recovery_code = bob.recovery_code
    asked = {"password": PASSWORD, "label": "Test token", "become_bot": True}
    made.tokens["API"] = ok(bot.http.post("/me/tokens", json=asked))["token"]

    finish("ranked", *start_ranked(ann, deleted))
    finish("online", start_game(ann, bob), ann, bob)
    finish("against a bot", start_game(banned, bot), banned, bot)
    finish("teams", start_game(guest, other, ann, bot), guest, other, ann, bot)
    finish("local", guest.create("local", names={"black": "Test A", "white": "Test B"}), guest)
    solo = _solo(ann, moves=2)
    rewards(ann, ann.do(solo, "resign"))
    made.games["computer"] = solo["game"]["id"]
    ok(ann.http.patch("/me/equipment", json={"surface": "ocean", "stones": "shell"}))
    until(lambda: ok(ann.http.post(f"/games/{made.games['online']}/review"))["complete"], 200)
    subprocess.run([program, "admin", "ban", banned.id, "--data", site.data], check=True)
    assert deleted.http.post("/me/delete", json={"password": PASSWORD}).status_code == 204

    rooms = {"lobby": other.create(listed=True, turn_seconds=60), "computer": _solo(guest, moves=1)}
    ranked, *sides = start_ranked(bob, cy)
    rooms["ranked"] = play(ranked, sides, OPENING)
    rooms["online"] = play(start_game(guest, bot, turn_seconds=120), (guest, bot), OPENING)
    rooms["teams"] = play(start_game(ann, guest, other), (ann, guest, other), OPENING)
    rooms["local"] = play(other.create("local"), [other], OPENING)
    bot.do(rooms["online"], "say", phrase="hello")
    made.rooms = {mode: room["id"] for mode, room in rooms.items()}
    return made


def _solo(player, moves):
    room = player.create("computer", level="beginner", colour="black")
    for _ in range(moves):
        player.move(room, room["game"]["legal"][0])
        room = player.wait(room, lambda room: room["game"]["active_player"] == player.id)
    return room


def shown(url, made, also_asked=()):
    """What the API answers about all of it, by who asks and for what."""
    asked = [("", f"/rooms/{each}") for each in made.rooms.values()]
    asked += [("", f"/games/{each}") for each in made.games.values()]
    asked += [("", f"/games/{made.games['online']}/review")]
    asked += [("", f"/players/{each}{it}") for each in made.ids.values() for it in ("", "/games")]
    asked += [(who, f"/me{it}") for who in made.tokens for it in ("", "/equipment", "/rooms")]
    asked += [("Bot", "/me/tokens"), *also_asked]
    with httpx.Client(base_url=f"{url}/api/v1", timeout=30, trust_env=False) as http:

        def answer(who, path):
            headers = {"Authorization": f"Bearer {made.tokens[who]}"} if who else {}
            response = http.get(path, headers=headers)
            return _lasting(response.json()) if response.is_success else response.status_code

        return {f"{who} {path}".strip(): answer(who, path) for who, path in asked}


def _lasting(value):
    if isinstance(value, dict):
        return {name: _lasting(each) for name, each in value.items() if name not in _PASSING}
    return list(map(_lasting, value)) if isinstance(value, list) else value


def holds(expected, actual):
    """`actual`, without the fields that answers have gained since `expected` was written."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {name: holds(expected[name], actual[name]) for name in expected if name in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return list(map(holds, expected, actual))
    return actual
