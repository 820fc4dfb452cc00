import httpx
import pytest

from tests.support.api import ok, refusal


def test_a_browser_keeps_its_guest_in_a_cookie_that_scripts_cannot_read(site):
    with httpx.Client(base_url=f"{site.url}/api/v1") as browser:
        first = browser.post("/session")
        assert {"HttpOnly", "SameSite=lax"} <= set(first.headers["set-cookie"].split("; "))
        assert ok(first)["name"]
        assert ok(browser.post("/session")) == ok(browser.get("/me")) == first.json()


def test_a_browser_whose_cookie_is_unknown_becomes_a_new_guest(site):
    stale = {"Cookie": "outflank=aaaaaaaaaaaaaaaa.gone"}
    assert ok(httpx.post(f"{site.url}/api/v1/session", headers=stale))["guest"]


def test_a_request_without_a_token_is_told_how_to_get_one(site):
    assert "/api/v1/guests" in refusal(httpx.get(f"{site.url}/api/v1/me"), 401, "no_token")


@pytest.mark.parametrize("token", ["x", "{id}", "{id}.", "{id}.wrong", "{token}x", "*.*"])
def test_a_wrong_token_is_refused(ann, token):
    ann.use(token.format(id=ann.id, token=ann.token))
    refusal(ann.http.get("/me"), 401, "bad_token")


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/rooms/aaaaaaaaaaaaaaaa", 404, "no_such_room"),
        ("POST", "/rooms/%7Br1%7D%20x/join", 404, "no_such_room"),
        ("GET", "/nothing", 404, "not_found"),
        ("POST", "/nothing", 404, "not_found"),
        ("DELETE", "/time", 405, "method_not_allowed"),
    ],
)
def test_a_wrong_address_is_a_problem_too(ann, method, path, status, code):
    refusal(ann.http.request(method, path), status, code)


def test_a_huge_body_is_refused(ann):
    response = ann.http.post("/rooms", json={"mode": "x" * 100_000})
    assert "too large" in refusal(response, 413, "too_large")
