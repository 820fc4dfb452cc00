"""An account's request is stored, its answer is lost, and it is sent again."""

import secrets

from outflank_profile.gatekeeper import REPEATS
from outflank_profile.repeats import REPEATABLE_FOR
from tests.support.api import PASSWORD, ok, refusal
from tests.support.stored import stored_player

NEW = "a new password"


def recover(player, code, password=NEW):
    body = {"name": player.name, "recovery_code": code, "new_password": password}
    return player.http.post("/recover", json=body)


def sign_up(player, **changes):
    return player.http.post("/sign-up", json={"name": player.name, "password": PASSWORD} | changes)


def test_a_repeated_sign_up_gives_a_code_that_works(ann):
    lost = ann.sign_up().recovery_code
    again = ok(sign_up(ann))
    assert again["player"] == {"id": ann.id, "name": ann.name}
    refusal(recover(ann, lost), 403, "wrong_secret")
    ok(recover(ann, again["recovery_code"]))


def test_only_the_same_sign_up_from_the_same_session_is_a_repeat_and_only_for_a_while(doubled):
    ann = doubled.player()
    body = {"name": ann.sign_up().name, "password": PASSWORD}
    other = doubled.player(ok(doubled.player().http.post("/sign-in", json=body))["token"])
    refusal(sign_up(other), 409, "has_account")
    refusal(sign_up(ann, password="a guess at it"), 409, "has_account")
    refusal(sign_up(ann, name=secrets.token_hex(5)), 409, "has_account")
    with stored_player(doubled, ann) as record:
        record.account.last_request.at -= REPEATABLE_FOR
    refusal(sign_up(ann), 409, "has_account")
    ok(recover(ann, ann.recovery_code))


def test_a_repeated_recovery_gives_a_session_and_a_code_that_work(ann):
    lost, again = (ok(recover(ann, code)) for code in [ann.sign_up().recovery_code] * 2)
    for answer, status in ((lost, 401), (again, 200)):
        ann.use(answer["token"])
        assert ann.http.get("/me").status_code == status
    refusal(recover(ann, lost["recovery_code"]), 403, "wrong_secret")
    ok(recover(ann, again["recovery_code"], "newer still"))


def test_a_used_code_neither_sets_a_password_nor_helps_to_guess_one(ann):
    used = ann.sign_up().recovery_code
    fresh = ok(recover(ann, used))["recovery_code"]
    for _ in range(REPEATS.count):
        assert "just been used" in refusal(recover(ann, used, "a guess at it"), 403, "wrong_secret")
    refusal(recover(ann, used), 429, "rate_limited")
    ok(recover(ann, fresh))


def test_a_late_repeat_does_not_replace_a_code_that_was_asked_for_since(ann):
    renewals = [ann.sign_up().http.post("/me/recovery-code", json={"password": PASSWORD})]
    renewals.append(ann.http.post("/me/recovery-code", json={"password": PASSWORD}))
    refusal(sign_up(ann), 409, "has_account")
    ok(recover(ann, ok(renewals[-1])["recovery_code"]))


def test_a_repeated_change_of_password_succeeds_but_the_old_one_does_nothing_else(ann):
    def change(old, new):
        return ann.http.post("/me/password", json={"password": old, "new_password": new})

    ann.sign_up()
    assert [change(PASSWORD, NEW).status_code for _ in range(2)] == [204, 204]
    refusal(change(PASSWORD, "something else"), 403, "wrong_secret")
    refusal(change("a guess", NEW), 403, "wrong_secret")
    ok(ann.http.post("/sign-in", json={"name": ann.name, "password": NEW}))


def test_a_repeated_request_for_a_token_leaves_one_that_works(site, ann):
    def make(**more):
        body = {"password": PASSWORD, "label": "laptop", "become_bot": True} | more
        return ok(ann.http.post("/me/tokens", json=body))

    ann.sign_up()
    made = [make(), make(), make(command_id="a"), make(command_id="b"), make(command_id="b")]
    listed = [each["id"] for each in ann.fetch("/me/tokens")["tokens"] if each["label"]]
    assert listed == [made[index]["id"] for index in (0, 1, 2, 4)]
    assert site.player(made[-1]["token"]).id == ann.id
