import json

import pytest

from tests.surface import http_api, promises
from tests.surface.release import RELEASED

TEXT = {"type": "string"}
NULL = {"type": "null"}


def released():
    return json.loads((RELEASED / "openapi.json").read_text("utf-8"))


def broken_by(document):
    return list(promises.broken(*map(http_api.promises_of, (released(), document))))


def test_the_released_api_still_stands():
    assert broken_by(http_api.current()) == []


def edited(place, value):
    """The released document with one place changed, or taken out by None."""
    document = released()
    *parents, last = place.split()
    part = document["paths"] if place.startswith("/") else document["components"]["schemas"]
    for name in parents:
        part = part[name]
    if value is None:
        del part[last]
    else:
        part[last] = value(part[last]) if callable(value) else value
    return document


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("/api/v1/guests", None, "POST /api/v1/guests is gone"),
        ("/api/v1/time get security", [{"bearer": []}], "time token is new and required"),
        (
            "/api/v1/time get parameters",
            [{"in": "query", "name": "zone", "required": True, "schema": TEXT}],
            "time query.zone is new and required",
        ),
        ("Game properties legal", None, "<room> game legal is gone"),
        (
            "Game properties legal items",
            {"type": "integer"},
            "<room> game legal [] has lost string",
        ),
        ("Game properties turn", lambda old: {"anyOf": [old, TEXT]}, "turn has lost integer"),
        ("Game properties turn", lambda old: {"anyOf": [old, NULL]}, "turn has become nullable"),
        ("Game required", [], "<room> game turn has become nullable"),
        ("Problem properties code", None, "default code is gone"),
        ("Move properties command_id", None, "body <move> command_id is gone"),
        ("Move required", lambda old: [*old, "command_id"], "command_id has become required"),
        ("Move properties square enum", ["f5"], "body <move> square has lost string"),
        ("NewRoom properties mode enum", ["online", "computer"], 'mode has lost "local"'),
        ("Ack properties version", None, "ServerFrame <ack> version is gone"),
        ("Resign properties type const", "quit", "ClientFrame <resign> is gone"),
    ],
)
def test_a_break_is_found(place, value, complaint):
    assert any(each.endswith(complaint) for each in broken_by(edited(place, value)))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("/api/v1/waves", {"post": {"responses": {}, "security": [{"bearer": []}]}}),
        ("Game properties clock", TEXT),
        ("Result properties reason enum", lambda old: [*old, "flag"]),
        ("Move properties why", TEXT),
        ("Move properties why", {"type": "object", "properties": {"a": TEXT}, "required": ["a"]}),
        ("Move required", []),
    ],
)
def test_the_api_may_grow(place, value):
    assert broken_by(edited(place, value)) == []


def test_a_shape_may_be_renamed():
    text = json.dumps(released()).replace('Game"', 'Match"')
    assert broken_by(json.loads(text)) == []
