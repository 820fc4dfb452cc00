"""The last release's services beside today's. `make test-upgrade` installs the release first."""

import json
import secrets

import httpx
import pytest

from tests.support.api import ok, play, rewards, start_challenge, start_game, start_ranked
from tests.support.data import EDGE_GAMES, WIPE_OUT, squares
from tests.support.waiting import until
from tests.surface import http_api
from tests.surface.release import RELEASED
from tests.upgrade.mixed import Mixed

SHORTEST = EDGE_GAMES["shortest"]["moves"]  # Black wins
# The parts that are still the last release's. Each caller meets each callee of the other release.
MIXES = [
    {"gateway", "profile"},
    {"gateway", "room"},
    {"room", "rules", "ai-heavy"},
    {"profile", "rules", "timer", "ai-light", "ai-heavy"},
]


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with Mixed(tmp_path_factory.mktemp("mixed")) as site:
        yield site


@pytest.fixture(scope="module", params=MIXES, ids=lambda mix: "old " + "+".join(sorted(mix)))
def mixed(request, started):
    started.upgrade(*(each for each in started.replaceable if each.name not in request.param))
    started.roll_back(*(each for each in started.replaceable if each.name in request.param))
    return started


def test_the_old_gateway_is_the_one_that_lint_compares_with(started):
    started.roll_back(*started.named("gateway"))
    recorded = json.loads((RELEASED / "openapi.json").read_text("utf-8"))
    served = started.player().fetch("/openapi.json")
    assert http_api.promises_of(served) == http_api.promises_of(recorded)


def assert_recorded(room, black, white):
    game = room["game"]
    assert (game["result"]["winner"], game["result"]["reason"]) == ("black", "board")
    rewards(black, room)
    (played,) = until(lambda: black.fetch(f"/players/{white.id}/games")["games"])
    assert played["game"]["id"] == game["id"]
    assert white.fetch(f"/games/{game['id']}")["moves"] == game["moves"]


def test_a_ranked_game_is_paired_watched_and_recorded(mixed):
    room, black, white = start_ranked(mixed.player().sign_up(), mixed.player().sign_up())
    with white.socket(room) as socket:
        socket.wait()
        room = play(room, (black, white), WIPE_OUT)
        socket.wait(lambda room: room["game"]["result"])
    assert_recorded(room, black, white)
    assert black.me()["rating"]["value"] > 1500 > white.me()["rating"]["value"]


def test_a_turn_runs_out_and_is_played_for_its_owner(mixed):
    ann, bob = mixed.player(), mixed.player()
    room = start_game(ann, bob, turn_seconds=3)
    assert ann.wait(room, lambda room: room["game"]["moves"])["game"]["automatic"][0] == 1


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_computer_answers(mixed, level):
    ann = mixed.player()
    room = ann.move(ann.create("computer", level=level, colour="black"), "f5")
    room = ann.wait(room, lambda room: len(room["game"]["moves"]) == 2)
    assert ann.do(room, "hint", turn=room["game"]["turn"])["square"] in room["game"]["legal"]


def test_the_experience_table_is_shown(mixed):
    assert "expert" in [row["level"] for row in mixed.player().fetch("/progression")["earnings"]]


def test_a_new_name_reaches_the_room(mixed):
    ann, name = mixed.player(), f"Player {secrets.token_hex(4)}"
    room = ann.create()
    ann.sign_up(name)
    assert mixed.player().wait(room, lambda room: room["members"][0]["name"] == name)


def test_an_import_is_read_or_asked_for_again(mixed):
    response = mixed.player().http.post("/imports", content=SHORTEST)
    (gateway,), (rules,) = mixed.named("gateway"), mixed.named("rules")
    # The changelog says so: the two releases send a file by different calls.
    if response.status_code == 503 and gateway.command[0] != rules.command[0]:
        assert response.headers["Retry-After"]
    else:
        assert ok(response)["games"][0]["moves"] == squares(SHORTEST)


@pytest.mark.timeout(600)
def test_a_game_lasts_through_an_upgrade_and_a_rollback(tmp_path):
    with Mixed(tmp_path, {"gateway": 2, "room": 2, "profile": 2}) as site:
        black, white = site.player(gateway=0), site.player(gateway=1)
        room, moves = start_game(black, white), squares(SHORTEST)

        def go_on(count):
            nonlocal room
            for _ in range(count):
                mover = black if room["game"]["active_player"] == black.id else white
                room = until_stored(mover, room, moves.pop(0))

        firsts = {each.name: each for each in reversed(site.replaceable)}.values()
        go_on(2)
        site.upgrade(*firsts)  # so that replicas of both releases share each room and player
        go_on(3)
        site.upgrade(*site.replaceable)
        go_on(2)
        site.roll_back(*site.replaceable)
        go_on(len(moves))
        assert_recorded(room, black, white)


def test_a_game_by_days_or_against_master_waits_out_a_rollback_untouched(started):
    started.upgrade(*started.replaceable)
    room, *pair = start_challenge(*(started.player().sign_up() for _ in "ab"), days=3, rated=True)
    room = play(room, pair, WIPE_OUT[:8])
    solo = pair[0].create("computer", level="master", colour="black")
    started.roll_back(*started.replaceable)
    assert [pair[0].send(each, "resign").status_code for each in (room, solo)] == [503, 503]
    started.upgrade(*started.replaceable)
    assert pair[0].get(solo)["game"]["result"] is None
    for count, square in enumerate(squares(WIPE_OUT[8:])):
        room = until_stored(pair[count % 2], room, square)
    assert_recorded(room, *pair)
    assert pair[0].me()["pools"]["correspondence"]["value"] > 1500


def until_stored(player, room, square):
    """As the API asks of its callers while a part restarts."""
    command = {"square": square, "turn": room["game"]["turn"], "command_id": secrets.token_hex(8)}

    def send():
        try:
            response = player.send(room, "moves", **command)
        except httpx.TransportError:
            return None
        return response.status_code != 503 and ok(response)

    return until(send)
