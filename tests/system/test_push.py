"""Web push, as far as a push service."""

import time

import pytest

from tests.support.api import PASSWORD, ok, refusal, start_challenge
from tests.support.push import claims_of
from tests.support.waiting import until


@pytest.fixture
def pair(site):
    return site.player().sign_up(), site.player().sign_up()


def subscribe(player, device, **more):
    answer = player.http.post("/me/push", json=device.subscription | more)
    assert answer.status_code == 204, answer.text
    return device


def second_session(site, player):
    credentials = {"name": player.name, "password": PASSWORD}
    return site.player(ok(site.player().http.post("/sign-in", json=credentials))["token"])


def test_a_correspondence_game_is_pushed_encrypted_and_signed(pair, push_service):
    ann, bob = pair
    device = subscribe(ann, push_service.device(), language="ja")
    ok(bob.challenge(ann, turn_seconds=30))  # a live one is of no use to someone who is away
    challenge = ok(bob.challenge(ann, days=3, colour="black"))
    until(lambda: device.pushes)
    room = bob.move(ok(ann.answer(challenge, "accept")), "f5")
    until(lambda: len(device.pushes) >= 2)
    ann.move(room, "d6")
    bob.do(room, "resign")
    until(lambda: len(device.pushes) >= 3)

    common, game = {"name": bob.name, "language": "ja"}, f"/r/{room['id']}"
    assert device.messages() == [
        {"occasion": "challenge", "path": f"/c/{challenge['id']}", **common},
        {"occasion": "your_turn", "path": game, **common},
        {"occasion": "game_over", "path": game, **common},
    ]
    claims = claims_of(device.pushes[0], bob.fetch("/me/push")["key"])
    assert (claims["aud"], claims["sub"]) == (push_service.url, "https://127.0.0.1")
    assert 0 < claims["exp"] - time.time() <= 24 * 3600
    topics = [each.headers["Topic"] for each in device.pushes]
    assert topics[0] != topics[1] == topics[2]
    assert room["id"] not in str(device.pushes[1].headers)


def test_a_subscription_is_exported_and_ends_with_its_session(site, pair, push_service):
    ann, bob = pair
    left, off = second_session(site, ann), second_session(site, ann)
    ended = [subscribe(each, push_service.device()) for each in (left, off)]
    kept = subscribe(ann, push_service.device())
    exported = [each["push"]["endpoint"] for each in ann.fetch("/me/export")["tokens"]["tokens"]]
    assert exported == [each.endpoint for each in (kept, *ended)]

    left.http.post("/sign-out")
    off.http.delete("/me/push")
    assert off.fetch("/me/push")["subscription"] is None
    start_challenge(bob, ann, days=3)
    ok(bob.challenge(ann, days=5))
    until(lambda: len(kept.pushes) >= 2)
    assert [each.pushes for each in ended] == [[], []]


@pytest.mark.parametrize("status", [404, 410])
def test_one_that_the_push_service_has_forgotten_is_removed(pair, push_service, status):
    ann, bob = pair
    subscribe(ann, push_service.device(status))
    assert ann.fetch("/me/push")["subscription"]
    ok(bob.challenge(ann, days=3))
    until(lambda: ann.fetch("/me/push")["subscription"] is None)


def test_a_failure_is_tried_again_and_a_redirect_is_not_followed(site, pair, push_service):
    ann, bob = pair
    failing = subscribe(ann, push_service.device(503))
    moved = subscribe(second_session(site, ann), push_service.device(307))
    ok(bob.challenge(ann, days=3))
    until(lambda: len(failing.pushes) == 2)
    assert (len(moved.pushes), push_service.pushes["/elsewhere"]) == (1, [])
    assert ann.fetch("/me/push")["subscription"]


def test_a_guest_an_unlisted_host_and_bad_keys_are_refused(site, pair, push_service):
    ann, wanted = pair[0], push_service.device().subscription
    refusal(site.player().http.post("/me/push", json=wanted), 403, "needs_account")
    unlisted = wanted | {"endpoint": "https://push.invalid/1"}
    refusal(ann.http.post("/me/push", json=unlisted), 422, "unknown_push_service")
    for key in ({"p256dh": "B" + "A" * 86}, {"auth": "AAAA"}):
        bad = wanted | {"keys": wanted["keys"] | key}
        refusal(ann.http.post("/me/push", json=bad), 422, "malformed")
    assert ann.fetch("/me/push")["subscription"] is None
