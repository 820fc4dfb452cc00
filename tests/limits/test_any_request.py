"""schemathesis against every route. FUZZ_EXAMPLES and FUZZ_SEED make a longer or another run."""

import itertools
import json
import os
import subprocess
from collections import Counter
from contextlib import suppress

import pytest

from tests.limits.wire import dial
from tests.support import metrics
from tests.support.api import ok, play, rewards, start_game
from tests.support.data import EDGE_GAMES
from tests.support.served import OUTFLANK
from tests.support.tournaments import Event

SHORTEST = EDGE_GAMES["shortest"]["moves"]
JSON = {"Content-Type": "application/json"}
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance,negative_data_rejection,"
    "unsupported_method,allow_header_conformance,ignored_auth"
)


def successes(stack):
    counts = Counter()
    for sample in metrics.samples(stack.data, "gateway"):
        if sample.name == "outflank_http_seconds_count" and sample.labels["status"] < "300":
            counts[sample.labels["route"]] += sample.value
    return counts


@pytest.mark.timeout(900)
def test_no_request_gets_a_server_error_or_an_answer_that_the_document_denies(stack, tmp_path):
    ann, bob = stack.player().sign_up(), stack.player()
    finished = play(start_game(ann, bob), [ann, bob], SHORTEST)
    rewards(ann, finished)
    rooms = [finished, ann.create(), ann.create("computer", level="easy"), ann.create("local")]
    kept = ok(ann.http.post("/me/collections", content=SHORTEST))
    drill = ok(ann.http.post("/me/drills", json={"moves": ["f5"], "colour": "black"}))
    known = {
        "body.turn": [1, 2],
        "body.square": ["f5", "d6"],
        "path.room_id": [room["id"] for room in rooms],
        "path.tournament_id": [Event(ann, over_the_board=it).id for it in (True, False)],
        "path.game_id": [finished["game"]["id"]],
        "path.collection_id": [kept["collection"]["id"]],
        "path.drill_id": [drill["id"], f"{finished['game']['id']}-5"],
        "path.player_id": [ann.id, bob.id],
        "path.puzzle_id": [ann.fetch("/puzzles/daily")["id"], f"{finished['game']['id']}-5"],
    }
    config = f'headers = {{ Authorization = "Bearer {ann.token}" }}\n'
    config += 'phases.coverage.unexpected-methods = ["PUT"]\n'
    for place, values in known.items():
        name = place.partition(".")[2]
        config += f"dictionaries.{name}.values = {json.dumps(values)}\n"
        config += f'parameters."{place}" = {{ dictionary = "{name}", probability = 0.8 }}\n'
    # These end the token that they are sent with.
    for operation in ("sign_out", "delete_me"):
        config += f'[[operations]]\ninclude-operation-id = "{operation}"\n'
        config += f'headers = {{ Authorization = "Bearer {stack.player().token}" }}\n'
    (tmp_path / "schemathesis.toml").write_text(config)

    options = f"""--checks {CHECKS} --phases coverage,fuzzing --generation-database none
        --max-examples {os.environ.get("FUZZ_EXAMPLES", 8)} --seed {os.environ.get("FUZZ_SEED", 1)}
        --request-timeout 60 --suppress-health-check all --no-shrink
        --continue-on-failure --no-color"""
    command = [OUTFLANK.with_name("st"), "run", f"{stack.url}/api/v1/openapi.json"]
    before, env = successes(stack), os.environ | {"NO_PROXY": "127.0.0.1"}
    with subprocess.Popen(command + options.split(), cwd=tmp_path, env=env) as run:
        while run.poll() is None:
            # The engine's limits would keep most requests from what lies behind them.
            for key in stack.redis.keys("rate:*"):
                stack.redis.delete(key)
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.2)
    assert run.returncode == 0
    reached = successes(stack) - before
    assert {"get_room", "get_game", "get_profile", "get_puzzle", "leave"} <= reached.keys()
    assert ann.me()["id"] == ann.id, "the token was good to the end"


# As JSON text, since most are values that no generator of valid JSON makes.
STRANGE = [
    r'"\ud800"',
    r'"a\u0000b"',
    '["\\udc00"]',
    '{"\\ud800": 1}',
    "9" * 5000,
    "4294967296",
    "-1e999",
    "NaN",
    "[" * 3000 + "]" * 3000,
]
GOOD = {
    "name": "Somebody",
    "password": "four corners",
    "new_password": "four corners",
    "recovery_code": "A",
    "label": "A",
    "become_bot": True,
    "mode": "local",
    "turn": 1,
    "square": "f5",
    "player": "A",
    "reason": "A",
    "measure": "warn",
    "accept": True,
    "phrase": "hello",
    "moves": ["f5"],
    "played": "f4",
    "instead": "d6",
    "colour": "black",
    "right": True,
    "answers": 0,
    "format": "pgn",
    "system": "swiss",
    "round": 1,
    "black": "1",
    "black_discs": 33,
    "challengers": "friends",
    "endpoint": "https://push.invalid/1",
    "keys": {"p256dh": "A", "auth": "A"},
}


def test_no_strange_value_in_any_field_gets_a_server_error(stack):
    ann = stack.player()
    document, room = ann.fetch("/openapi.json"), ann.create()
    tried, event = 0, Event(ann, over_the_board=True)
    for path, methods in document["paths"].items():
        url = stack.url + path.replace("{room_id}", room["id"]).replace("{puzzle_id}", "1")
        url = url.replace("{tournament_id}", event.id).replace("{drill_id}", "a")
        for method, operation in methods.items():
            content = operation.get("requestBody", {}).get("content", {})
            name = content.get("application/json", {}).get("schema", {}).get("$ref", "")
            shape = document["components"]["schemas"].get(name.rpartition("/")[2], {})
            good = {each: json.dumps(GOOD[each]) for each in shape.get("required", ())}
            for field, value in itertools.product(shape.get("properties", ()), STRANGE):
                body = ",".join(f'"{k}":{v}' for k, v in (good | {field: value}).items())
                answer = ann.http.request(method, url, content=f"{{{body}}}", headers=JSON)
                assert answer.status_code < 500, (path, field, value[:20])
                asks_to_be_another = path.endswith("/session") and field == "player"
                assert answer.status_code != 401 or asks_to_be_another, (path, field)
                if answer.is_success and path.endswith("/delete"):
                    ann = stack.player()
                tried += 1
    assert tried > 500


@pytest.mark.parametrize(
    "path",
    ["/%00", "/assets/%00", "/assets/../../x", "/%ff.js", "/assets/" + "a" * 5000, "//", "/a%0Ab"],
)
def test_no_strange_address_of_a_page_gets_a_server_error(stack, path):
    with dial(stack.url) as connection:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        assert connection.recv(12)[9:] in (b"200", b"404")
