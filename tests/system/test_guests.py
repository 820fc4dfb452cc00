import httpx
import pytest

from outflank_gateway.cookies import EARLIER_COOKIE, MOST_EARLIER, pack, unpack
from tests.support.api import PASSWORD, ok, refusal
from tests.support.stored import unknown_to


@pytest.fixture
def browser(doubled):
    with httpx.Client(base_url=f"{doubled.url}/api/v1") as client:
        yield client


def new_guest(site, browser):
    return site.player(ok(browser.post("/guests"))["token"])


def earlier(me):
    return [each["id"] for each in me["earlier"]]


def test_a_browser_keeps_its_guest_in_a_cookie_that_scripts_cannot_read(browser):
    first = browser.post("/session")
    assert {"HttpOnly", "SameSite=lax"} <= set(first.headers["set-cookie"].split("; "))
    assert ok(first)["name"]
    assert ok(browser.post("/session")) == ok(browser.get("/me")) == first.json()


def test_a_browser_whose_cookie_is_unknown_becomes_a_new_guest(site):
    stale = {"Cookie": "outflank=aaaaaaaaaaaaaaaa.gone"}
    assert ok(httpx.post(f"{site.url}/api/v1/session", headers=stale))["guest"]


def test_a_browser_can_ask_to_be_refused_rather_than_become_somebody_new(doubled, browser):
    refusal(browser.post("/session", json={"new_guest": "never"}), 401, "no_token")
    assert ok(browser.post("/session", json={"new_guest": "if_no_cookie"}))["guest"]
    with unknown_to(doubled, new_guest(doubled, browser)):
        for when in ("never", "if_no_cookie"):
            refused = browser.post("/session", json={"new_guest": when})
            refusal(refused, 401, "bad_token")
            assert "set-cookie" not in refused.headers


@pytest.mark.parametrize("path", ["/session", "/guests", "/sign-in", "/recover"])
def test_whoever_a_browser_becomes_while_its_data_is_missing_it_can_go_back(doubled, browser, path):
    ann, bob = new_guest(doubled, browser), doubled.player().sign_up()
    body = {
        "/sign-in": {"name": bob.name, "password": PASSWORD},
        "/recover": {
            "name": bob.name,
            "recovery_code": bob.recovery_code,
            "new_password": PASSWORD,
        },
    }
    with unknown_to(doubled, ann):
        answer = browser.post(path, json=body.get(path))
        assert all("HttpOnly" in each for each in answer.headers.get_list("set-cookie"))
        meanwhile = ok(browser.post("/session"))
        assert (meanwhile["id"] != ann.id, earlier(meanwhile)) == (True, [])
        refusal(browser.post("/session", json={"player": ann.id}), 401, "bad_token")
    assert earlier(ok(browser.get("/me"))) == [ann.id]
    back = ok(browser.post("/session", json={"player": ann.id}))
    assert (back["id"], earlier(back)) == (ann.id, [meanwhile["id"]])
    assert ok(browser.get("/me")) == back


def test_a_browser_is_who_it_was_once_the_right_data_is_back_after_many_wrong_ones(
    doubled, browser
):
    ann = new_guest(doubled, browser)
    with unknown_to(doubled, ann):
        for _ in range(2 * MOST_EARLIER):
            assert new_guest(doubled, browser).http.post("/me/delete").is_success
    assert len(unpack(browser.cookies[EARLIER_COOKIE])) == MOST_EARLIER
    assert ok(browser.post("/session", json={"new_guest": "never"}))["id"] == ann.id


def test_signing_out_leaves_no_earlier_token_of_the_same_account_behind(doubled, browser):
    ann = new_guest(doubled, browser).sign_up()
    with unknown_to(doubled, ann):
        browser.post("/session")
    ok(browser.post("/sign-in", json={"name": ann.name, "password": PASSWORD}))
    browser.post("/sign-out")
    after = ok(browser.post("/session"))
    assert (after["guest"], earlier(after)) == (True, [])


@pytest.mark.parametrize(
    "spoil", [str, lambda cookie: f"!{cookie[3:]}", lambda cookie: cookie * 99]
)
def test_knowing_a_players_id_is_no_way_to_become_them(doubled, browser, spoil):
    ann = doubled.player()
    forged = {"Cookie": f"outflank=x; {EARLIER_COOKIE}={spoil(pack([f'{ann.id}.guess', ';']))}"}
    refusal(browser.post("/session", json={"player": ann.id}, headers=forged), 401, "bad_token")
    assert ok(browser.post("/session", headers=forged))["id"] != ann.id
    assert ann.id not in browser.get("/me").text


def test_a_request_without_a_token_is_told_how_to_get_one(site):
    assert "/api/v1/guests" in refusal(httpx.get(f"{site.url}/api/v1/me"), 401, "no_token")


@pytest.mark.parametrize("token", ["x", "{token}x"])
def test_a_wrong_token_is_refused(ann, token):
    ann.use(token.format(token=ann.token))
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
