"""A malformed request is refused with its cause. The app has no services, so none hears of it."""

from types import SimpleNamespace

import httpx
import pytest

from outflank.player.v1.player_pb2 import Player
from outflank_gateway import callers
from outflank_gateway.app import API, create_app
from outflank_gateway.limits.pressure import Pressure
from tests.support.api import refusal

ROOM = "/rooms/aaaaaaaaaaaaaaaa"


@pytest.fixture(scope="module")
def app():
    app = create_app()
    app.state.services = SimpleNamespace(pressure=Pressure())
    app.dependency_overrides = {
        callers._caller: lambda: Player(id="ann"),
        callers.address_of: lambda: "",
    }
    return app


@pytest.fixture
async def http(app):
    transport = httpx.ASGITransport(app)
    async with httpx.AsyncClient(transport=transport, base_url=f"http://site{API}") as http:
        yield http


@pytest.mark.parametrize("square", ["i9", "", "pass", "f5f6", 37, None, ["f5"], "f\u0665"])
async def test_what_is_no_square_is_refused_with_the_rule(http, square):
    answer = await http.post(f"{ROOM}/moves", json={"square": square, "turn": 1})
    assert "a column from a to h" in refusal(answer, 422, "malformed")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"square": "f5"', "not valid JSON"),
        (b"[]", "must be a JSON object"),
        (b"", "must be a JSON object"),
        (b'{"square": "f5"}', "'turn' is missing"),
        (b'{"square": "f5", "turn": "1"}', "A turn is the whole number"),
        (b'{"square": "f5", "turn": 99999999999999999999}', "A turn is the whole number"),
        (b'{"square": "f5", "turn": 1, "sqare": 1}', "'sqare' is not a field"),
        (b'{"square": "f5", "turn": 1, "command_id": "\\ud800"}', "'command_id'"),
    ],
)
async def test_a_malformed_body_is_refused_naming_the_cause(http, body, cause):
    headers = {"content-type": "application/json"}
    answer = await http.post(f"{ROOM}/moves", content=body, headers=headers)
    assert cause in refusal(answer, 422, "malformed")


@pytest.mark.parametrize(
    ("setting", "rule"),
    [
        *(
            ({"turn_seconds": bad}, "whole number of seconds from 3 to 120")
            for bad in (2, 121, 2.5, 0, "30", True)
        ),
        *(({"player_limit": bad}, "2 to 8 players") for bad in (1, 9, None)),
        ({"colours": "green"}, "'random', 'alternate' or 'fixed'"),
    ],
)
async def test_a_bad_setting_is_refused_with_its_rule(http, setting, rule):
    for answer in (
        await http.post("/rooms", json={"mode": "online", **setting}),
        await http.patch(f"{ROOM}/settings", json=setting),
    ):
        assert rule in refusal(answer, 422, "malformed")


async def test_there_is_no_free_text(http):
    answer = await http.post(f"{ROOM}/say", json={"phrase": "<b>hi</b>"})
    assert "'good_luck'" in refusal(answer, 422, "malformed")
